import { setTimeout as sleep } from 'node:timers/promises';

/** Stops waiting for the work, which carries on. */
export async function withinDeadline<Result>(work: Promise<Result>, milliseconds: number) {
  const timer = new AbortController();
  const late = sleep(milliseconds, undefined, { signal: timer.signal, ref: false }).then(() => {
    throw new Error(`no answer in ${milliseconds} ms`);
  });
  return Promise.race([work, late]).finally(() => timer.abort());
}
