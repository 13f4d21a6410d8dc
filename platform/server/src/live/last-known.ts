import type { Log } from '../site-options';
import { withinDeadline } from '../within-deadline';

export const storeDeadlineMilliseconds = 2000;
const abandonAfterMilliseconds = 10_000;

/**
 * Reads afresh on every call, so that a release shows on the next page load, and gives the last
 * answer while the store fails or hangs.
 */
export function orLastKnown<Value>(read: () => Promise<Value>, log: Log) {
  let last: { value: Value; turn: number } | undefined;
  let turns = 0;
  let overdue = 0;
  let failing = false;

  async function readAndRemember() {
    const turn = ++turns;
    const value = await read();
    if (!last || turn > last.turn) last = { value, turn };
    if (failing) log('The release store answers again.');
    failing = false;
    return value;
  }

  return async function current(): Promise<{ value: Value; isFresh: boolean }> {
    // While one read hangs, no other visitor need wait to find that out.
    if (last && failing && overdue > 0) return { value: last.value, isFresh: false };

    const reading = readAndRemember();
    try {
      const deadline = last ? storeDeadlineMilliseconds : abandonAfterMilliseconds;
      return { value: await withinDeadline(reading, deadline), isFresh: true };
    } catch (error) {
      if (!last) throw error;
      if (!failing)
        log(`The release store failed, so the last registry is served: ${String(error)}`);
      failing = true;
      overdue += 1;
      const release = () => void (overdue -= 1);
      withinDeadline(reading, abandonAfterMilliseconds).then(release, release);
      return { value: last.value, isFresh: false };
    }
  };
}
