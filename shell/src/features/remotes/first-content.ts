/** The moment that widgets and the Supabase client wait for, so as not to slow the first page. */
export function createFirstContent() {
  let resolve: () => void;
  const shown = new Promise<void>((done) => (resolve = done));

  return {
    shown,
    /** Call once a page, or the notice in its place, is in the document. */
    afterPaint: () => {
      // A hidden tab paints no frames.
      if (document.hidden) resolve();
      else requestAnimationFrame(() => setTimeout(resolve));
    },
  };
}
