import { setTimeout as sleep } from 'node:timers/promises';
import type { ServiceCall } from '../mail/service-calls';
import type { Log } from '../site-options';

const pauseMilliseconds = 2000;
const mostWaiting = 2000;

export interface Occurrence {
  app: string;
  release: string;
  kind: string;
  detail: string;
}

type Witnessed = Occurrence & { sender: string };

/** Adds up in memory between writes, so that any number of visitors cost one query in two seconds. */
export function tallies(call: ServiceCall, log: Log, afterWrite: (batch: Occurrence[]) => void) {
  const waiting = new Map<string, Witnessed & { count: number }>();
  let isWriting = false;

  async function write() {
    isWriting = true;
    while (waiting.size > 0) {
      const batch = [...waiting.values()];
      waiting.clear();
      await call('record_release_reports', { tallies: batch }).then(
        () => afterWrite(batch),
        (error: unknown) =>
          log(`Some loads and errors of releases were not counted: ${String(error)}`),
      );
      await sleep(pauseMilliseconds, undefined, { ref: false });
    }
    isWriting = false;
  }

  return function count(occurrences: Witnessed[]) {
    for (const each of occurrences) {
      const occurrence = waiting.size < mostWaiting ? each : { ...each, detail: '', sender: '' };
      const key = JSON.stringify(occurrence);
      waiting.set(key, { ...occurrence, count: (waiting.get(key)?.count ?? 0) + 1 });
    }
    if (!isWriting) void write();
  };
}
