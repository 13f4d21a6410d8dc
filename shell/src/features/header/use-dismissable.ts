import { useCallback, useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';

/** A menu that closes on Escape, on a press or focus outside it, and on any move to a page. */
export function useDismissable<Area extends HTMLElement>({ closesFromOutside = true } = {}) {
  const { key: visit } = useLocation();
  const [openOn, setOpenOn] = useState<string>();
  const areaRef = useRef<Area>(null);
  const buttonRef = useRef<HTMLButtonElement>(null);
  if (openOn !== undefined && openOn !== visit) setOpenOn(undefined);
  const open = openOn === visit;

  useEffect(() => {
    if (!open) return;
    const listeners = new AbortController();
    const { signal } = listeners;

    function closeIfOutside({ target }: Event) {
      if (closesFromOutside && !areaRef.current?.contains(target as Node)) setOpenOn(undefined);
    }
    function closeOnEscape({ key }: KeyboardEvent) {
      if (key !== 'Escape') return;
      setOpenOn(undefined);
      if (areaRef.current?.contains(document.activeElement)) buttonRef.current?.focus();
    }
    document.addEventListener('pointerdown', closeIfOutside, { signal });
    document.addEventListener('focusin', closeIfOutside, { signal });
    document.addEventListener('keydown', closeOnEscape, { signal });
    return () => listeners.abort();
  }, [open, closesFromOutside]);

  return {
    open,
    setOpen: (next: boolean) => setOpenOn(next ? visit : undefined),
    close: useCallback(() => setOpenOn(undefined), []),
    areaRef,
    buttonRef,
  };
}
