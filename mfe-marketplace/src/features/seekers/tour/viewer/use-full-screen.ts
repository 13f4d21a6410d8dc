import { useSyncExternalStore, type RefObject } from 'react';

function subscribe(onChange: () => void) {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

export function useFullScreen(frame: RefObject<HTMLElement | null>) {
  const isOn = useSyncExternalStore(subscribe, () => Boolean(document.fullscreenElement));
  return {
    /** An iPhone allows it only for videos. */
    isPossible: document.fullscreenEnabled,
    isOn,
    toggle: () => void (isOn ? document.exitFullscreen() : frame.current?.requestFullscreen()),
  };
}
