export interface Mutex {
  /** Resolves, first come first served, to the function that releases it. */
  acquire(): Promise<() => void>;
  run<Result>(work: () => Promise<Result>): Promise<Result>;
}

export function createMutex(): Mutex {
  let lastTurn = Promise.resolve();

  function acquire() {
    return new Promise<() => void>((grant) => {
      lastTurn = lastTurn.then(() => new Promise<void>((release) => grant(release)));
    });
  }

  return {
    acquire,
    async run(work) {
      const release = await acquire();
      try {
        return await work();
      } finally {
        release();
      }
    },
  };
}

/** A mutex for each of a few fixed names. */
export function createNamedMutexes() {
  const mutexes: Record<string, Mutex> = {};
  return (name: string) => (mutexes[name] ??= createMutex());
}
