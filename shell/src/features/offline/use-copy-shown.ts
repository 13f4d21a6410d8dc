import { useEffect, useState } from 'react';
import { checkConnection, isKeptTab } from './connection';
import { copyShown } from './worker-terms';

/** Whether anything in this tab came from the worker's copies, and so may be out of date. */
export function useCopyShown() {
  const [isShown, setShown] = useState(isKeptTab);

  useEffect(() => {
    if (!('serviceWorker' in navigator)) return;
    function onMessage({ data }: MessageEvent) {
      if (data !== copyShown) return;
      setShown(true);
      void checkConnection();
    }
    navigator.serviceWorker.addEventListener('message', onMessage);
    return () => navigator.serviceWorker.removeEventListener('message', onMessage);
  }, []);

  return isShown;
}
