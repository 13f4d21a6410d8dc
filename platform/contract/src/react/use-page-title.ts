import { useEffect } from 'react';
import { useHost } from './host-context';

/** For a page whose title depends on its data; until that arrives the route's title stands. */
export function usePageTitle(title: string | null | undefined) {
  const { setTitle } = useHost();
  useEffect(() => {
    if (!title) return;
    setTitle(title);
    return () => setTitle(undefined);
  }, [setTitle, title]);
}
