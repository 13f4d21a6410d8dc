let last: Promise<unknown> = Promise.resolve();

/**
 * Changes to the caches take turns, since each decides by what the one before it kept. One that
 * fails, for want of signal or space, costs only its copy.
 */
export function inTurn(change: () => Promise<unknown>): Promise<unknown> {
  return (last = last.then(change).catch(() => undefined));
}

/** For a request made in a turn, which must not hold up the others for long. */
export const turnDeadline = () => AbortSignal.timeout(30_000);
