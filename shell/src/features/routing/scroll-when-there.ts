const patienceMilliseconds = 8000;
const takingOver = ['wheel', 'touchstart', 'pointerdown', 'keydown'];

/**
 * A page's code and data arrive after the move to it, so this tries again as the page grows, until
 * `scroll` says that it arrived or the visitor takes over. Gives the function that stops it.
 */
export function scrollWhenThere(scroll: () => boolean): () => void {
  if (scroll()) return () => undefined;

  const listeners = new AbortController();
  const growth = new ResizeObserver(() => scroll() && stop());
  const timer = window.setTimeout(stop, patienceMilliseconds);

  function stop() {
    listeners.abort();
    growth.disconnect();
    window.clearTimeout(timer);
  }
  growth.observe(document.body);
  for (const event of takingOver) {
    window.addEventListener(event, stop, { passive: true, signal: listeners.signal });
  }
  return stop;
}

export function toPosition(top: number): boolean {
  window.scrollTo(0, top);
  return Math.abs(window.scrollY - top) < 2;
}

export function toAnchor(hash: string): boolean {
  const target = document.getElementById(hash.slice(1));
  target?.scrollIntoView();
  return target !== null;
}
