import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router-dom';
import { useShell } from '../../shell-context';
import { entryKey, loadScrollPositions, saveScrollPositions } from './scroll-positions';
import { scrollWhenThere, toAnchor, toPosition } from './scroll-when-there';

/** A new page starts at the top, Back returns to where one was, and a new query stays put. */
export function useScrollMemory() {
  const { key, pathname, hash } = useLocation();
  const { renderedModule } = useShell();
  const navigationType = useNavigationType();
  const [positions] = useState(loadScrollPositions);
  const shownPath = useRef(pathname);
  const isFirst = useRef(true);

  useEffect(() => {
    const takeCharge = () => (history.scrollRestoration = 'manual');
    function save() {
      saveScrollPositions(positions);
      // The server's markup shows long before this runs again, so the browser places that.
      history.scrollRestoration = 'auto';
    }
    takeCharge();
    window.addEventListener('pageshow', takeCharge);
    window.addEventListener('pagehide', save);
    return () => {
      window.removeEventListener('pageshow', takeCharge);
      window.removeEventListener('pagehide', save);
    };
  }, [positions]);

  useLayoutEffect(() => {
    const entry = entryKey(key);
    const remembered = navigationType === NavigationType.Pop ? positions.get(entry) : undefined;
    if (remembered === undefined && shownPath.current !== pathname) toPosition(0);
    shownPath.current = pathname;

    // The visitor may have been reading it for seconds. The browser's own try is only near, because
    // parts that are not laid out yet have guessed heights.
    const isNear = remembered && Math.abs(window.scrollY - remembered) < window.innerHeight / 2;
    const isPlaced = isFirst.current && renderedModule && window.scrollY > 0 && !isNear;
    const isLaidOut = () => !renderedModule || 'laidOut' in document.documentElement.dataset;
    isFirst.current = false;
    let hasArrived = false;
    const stopScrolling = scrollWhenThere(() => {
      if (isPlaced || (hasArrived && isLaidOut())) return true;
      if (remembered === undefined) return !hash || toAnchor(hash);
      hasArrived = toPosition(remembered);
      return hasArrived && isLaidOut();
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
  }, [key, pathname, hash, navigationType, positions, renderedModule]);
}
