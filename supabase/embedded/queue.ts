interface QueueOptions {
  /** How many may run together. */
  atOnce: number;
  /** A longer wait than this, in a long queue, is overload. */
  patienceMilliseconds: number;
}

/** So few are a burst, and are served however slow the machine is. */
const alwaysServed = 32;
const roomWhileOverloaded = 10;
const roomOtherwise = 5000;
const calmAfterMilliseconds = 1000;

/**
 * First come, first served. A burst may wait, but once the queue has proved too slow it is kept
 * short until the excess stops coming: the excess is told at once, and the rest are served in time.
 */
export function createQueue({ atOnce, patienceMilliseconds }: QueueOptions) {
  const waiting = new Set<() => void>();
  let running = 0;
  let overloadedUntil = 0;
  const noteOverload = () => (overloadedUntil = performance.now() + calmAfterMilliseconds);

  function waitForTurn(signal: AbortSignal) {
    return new Promise<boolean>((resolve) => {
      let isLate = false;
      const timer = setTimeout(() => {
        isLate = true;
        if (waiting.size > alwaysServed) leave();
      }, patienceMilliseconds);

      function settle(hasTurn: boolean) {
        waiting.delete(take);
        clearTimeout(timer);
        signal.removeEventListener('abort', leave);
        resolve(hasTurn);
      }
      function leave() {
        if (isLate) noteOverload();
        settle(false);
      }
      const take = () => settle(true);
      waiting.add(take);
      signal.addEventListener('abort', leave);
    });
  }

  function passTurn() {
    const [next] = waiting;
    if (next) next();
    else running -= 1;
  }

  /** Gives null, with the work not begun, when there is no room or its caller has gone. */
  return async function run<Result>(signal: AbortSignal, work: () => Promise<Result>) {
    if (signal.aborted) return null;
    const room = performance.now() < overloadedUntil ? roomWhileOverloaded : roomOtherwise;
    if (waiting.size >= room) {
      noteOverload();
      return null;
    }

    if (running < atOnce) running += 1;
    else if (!(await waitForTurn(signal))) return null;
    try {
      return await work();
    } finally {
      passTurn();
    }
  };
}

export type Queue = ReturnType<typeof createQueue>;
