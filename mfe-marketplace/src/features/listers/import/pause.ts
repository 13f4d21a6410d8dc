const turnMilliseconds = 12;

/** Gives a function for long loops to await, which lets the page paint whenever a turn is up. */
export function createPause(signal?: AbortSignal) {
  let turnStart = performance.now();

  return async function pause() {
    if (performance.now() - turnStart < turnMilliseconds) return;
    // A hidden tab has nothing to paint, and its timers fire only once a second.
    if (!globalThis.document?.hidden) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    turnStart = performance.now();
  };
}
