import { useEffect, useRef } from 'react';
import { useLocation, useNavigationType } from 'react-router-dom';

/** Brings the top of the results back into view for a new query. Back keeps its own position. */
export function useResultsTop() {
  const topRef = useRef<HTMLElement>(null);
  const { search } = useLocation();
  const isNewVisit = String(useNavigationType()) !== 'POP';
  const shown = useRef(search);

  useEffect(() => {
    if (shown.current === search) return;
    shown.current = search;
    const top = topRef.current;
    if (isNewVisit && top && top.getBoundingClientRect().top < 0) top.scrollIntoView();
  }, [search, isNewVisit]);

  return { topRef, focusTop: () => topRef.current?.focus({ preventScroll: true }) };
}
