import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { SiteOptions } from '../site-options';
import { withinDeadline } from '../within-deadline';

const gatheringMilliseconds = 2;
const deadlineMilliseconds = 10_000;
const filesPerCall = 100;
// With one more name, this still fits the body that a visitor may send.
const bytesPerCall = 50_000;

const answerSchema = z.record(z.string(), z.object({ version: z.string(), isPublic: z.boolean() }));

export interface StoredFile {
  /** `<bucket>/<path>`. */
  name: string;
  version: string;
  isPublic: boolean;
}

interface Batch {
  names: Set<string>;
  /** Until it is sent, more names may join it. */
  isOpen: boolean;
  answer: Promise<Map<string, Omit<StoredFile, 'name'>>>;
}

const hasRoom = ({ names }: Batch) =>
  names.size < filesPerCall && Buffer.byteLength(JSON.stringify([...names])) < bytesPerCall;

/**
 * Asks the database afresh for every request. All visitors share one call at a time, as do each
 * login's requests, so no number of pictures can fill the database's queue.
 */
export function visibleFiles({ backend, config }: SiteOptions) {
  const latest = new Map<string | undefined, Batch>();

  async function ask(names: Set<string>, signal: AbortSignal, login?: string) {
    const request = new Request(new URL('/rest/v1/rpc/visible_files', config.siteUrl), {
      method: 'POST',
      headers: {
        apikey: backend.publishableKey,
        'content-type': 'application/json',
        ...(login && { authorization: `Bearer ${login}` }),
      },
      body: JSON.stringify({ files: [...names] }),
      signal,
    });
    const response = await backend.fetch(request);
    const text = await response.text();
    if (login && [401, 403].includes(response.status)) return {};
    if (!response.ok) throw new Error(`visible_files answered ${response.status}`);
    return answerSchema.parse(JSON.parse(text));
  }

  function startBatch(login?: string) {
    const signal = AbortSignal.timeout(deadlineMilliseconds);
    const turn = Promise.allSettled([latest.get(login)?.answer, sleep(gatheringMilliseconds)]);
    const asked = turn.then(async () => {
      batch.isOpen = false;
      return new Map(Object.entries(await ask(batch.names, signal, login)));
    });
    const answer = withinDeadline(asked, deadlineMilliseconds).finally(() => {
      if (latest.get(login) === batch) latest.delete(login);
    });
    const batch: Batch = { names: new Set(), isOpen: true, answer };
    latest.set(login, batch);
    return batch;
  }

  /** The file, if it exists and a visitor, or the holder of this login, may see it. */
  return async (name: string, login?: string): Promise<StoredFile | undefined> => {
    const last = latest.get(login);
    const batch = last?.isOpen && hasRoom(last) ? last : startBatch(login);
    batch.names.add(name);
    const found = (await batch.answer).get(name);
    return found && { name, ...found };
  };
}
