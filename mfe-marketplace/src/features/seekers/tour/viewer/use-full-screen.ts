import { useHydrated } from '@efie/shared-ui';
import { useSyncExternalStore, type RefObject } from 'react';

function subscribe(onChange: () => void) {
  document.addEventListener('fullscreenchange', onChange);
  return () => document.removeEventListener('fullscreenchange', onChange);
}

export function useFullScreen(frame: RefObject<HTMLElement | null>) {
  const isOn = useSyncExternalStore(
    subscribe,
    () => Boolean(document.fullscreenElement),
    () => false,
  );
  return {
    /** An iPhone allows it only for videos. */
    isPossible: useHydrated() && document.fullscreenEnabled,
    isOn,
    toggle: () => void (isOn ? document.exitFullscreen() : frame.current?.requestFullscreen()),
  };
}
