import { useCallback, useSyncExternalStore } from 'react';
import { useHydrated } from '../hydration/use-hydrated';

/** The server knows no screen, so what a public page shows on one is for its stylesheet to decide. */
export function useMediaQuery(query: string, onServer = false): boolean {
  const subscribe = useCallback(
    (notify: () => void) => {
      const list = window.matchMedia(query);
      list.addEventListener('change', notify);
      return () => list.removeEventListener('change', notify);
    },
    [query],
  );
  const matches = useHydrated() ? () => window.matchMedia(query).matches : () => onServer;
  return useSyncExternalStore(subscribe, matches, matches);
}
