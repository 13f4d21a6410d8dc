import { setTimeout as sleep } from 'node:timers/promises';

export type Step = () => Promise<'worked' | 'idle'>;

interface RepeatOptions {
  restMilliseconds: number;
  signal: AbortSignal;
  /** Told of the first failure in a row, so that an outage is one line in the log. */
  onOutage: (error: unknown) => void;
}

/** Takes step after step until the signal, resting after one that found nothing to do or failed. */
export async function repeat(step: Step, { restMilliseconds, signal, onOutage }: RepeatOptions) {
  let isFailing = false;
  while (!signal.aborted) {
    let hasWorked = false;
    try {
      hasWorked = (await step()) === 'worked';
      isFailing = false;
    } catch (error) {
      if (!isFailing) onOutage(error);
      isFailing = true;
    }
    // Even a rest of nothing lets requests in, which an embedded database would otherwise starve.
    await sleep(hasWorked ? 0 : restMilliseconds, undefined, { signal }).catch(() => undefined);
  }
}
