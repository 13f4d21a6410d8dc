import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { entryKey, loadScrollPositions, saveScrollPositions } from './scroll-positions';
import { scrollWhenThere, toAnchor, toPosition } from './scroll-when-there';

/** A new page starts at the top, Back returns to where one was, and a new query stays put. */
export function useScrollMemory() {
  const { key, pathname, hash } = useLocation();
  const navigationType = useNavigationType();
  const [positions] = useState(loadScrollPositions);
  const shownPath = useRef(pathname);

  useEffect(() => {
    history.scrollRestoration = 'manual';
    const save = () => saveScrollPositions(positions);
    window.addEventListener('pagehide', save);
    return () => window.removeEventListener('pagehide', save);
  }, [positions]);

  useLayoutEffect(() => {
    const entry = entryKey(key);
    const remembered = navigationType === NavigationType.Pop ? positions.get(entry) : undefined;
    if (remembered === undefined && shownPath.current !== pathname) toPosition(0);
    shownPath.current = pathname;

    const stopScrolling = scrollWhenThere(() => {
      if (remembered !== undefined) return toPosition(remembered);
      return !hash || toAnchor(hash);
    });
    const remember = () => positions.set(entry, window.scrollY);
    if (remembered === undefined) remember();
    window.addEventListener('scroll', remember, { passive: true });
    // The last scroll's event may still be to come. Capturing puts this ahead of the saving.
    window.addEventListener('pagehide', remember, true);

    return () => {
      stopScrolling();
      window.removeEventListener('scroll', remember);
      window.removeEventListener('pagehide', remember, true);
    };
  }, [key, pathname, hash, navigationType, positions]);
}
