import { startTransition, useEffect, useState, useSyncExternalStore } from 'react';

const never = () => () => undefined;

/**
 * False on the server and during hydration, when a component must draw the same for everyone. Only
 * then does React ask for a server snapshot. One that differed would redraw the page in one long task.
 */
export function useHydrated() {
  const asked = new Set<'server'>();
  const noteAsking = () => Boolean(asked.add('server'));
  // eslint-disable-next-line react-hooks/immutability -- React calls it during this render.
  useSyncExternalStore(never, () => true, noteAsking);
  const [isHydrated, setHydrated] = useState(asked.size === 0);
  useEffect(() => {
    if (!isHydrated) startTransition(() => setHydrated(true));
  }, [isHydrated]);
  return isHydrated;
}
