import { z } from 'zod';
import { changesOf, liveAppOf, type Change } from '../live-state';
import type { ReleaseStore } from '../release-store';
import type { HistoryEntry } from '../releases';
import { demand } from './context';

function partFor(app: string, change: Change): Change[] {
  const removed = change.removed?.filter((name) => name.app === app);
  if (removed) return removed.length > 0 ? [{ ...change, removed }] : [];
  return change.app === app ? [change] : [];
}

/** A revision's entries are never split between pages, so a start's can take one over its limit. */
export async function history(
  store: ReleaseStore,
  { app, limit = 20, before }: { app?: string; limit?: number; before?: number } = {},
): Promise<HistoryEntry[]> {
  demand(z.int().min(1).max(500), limit, 'The limit must be a whole number from 1 to 500.');
  demand(z.int().min(1).optional(), before, 'A revision is a whole number from 1.');

  const entries: HistoryEntry[] = [];
  let revision = Math.min((await store.readLive()).revision, (before ?? Infinity) - 1);
  while (revision > 0 && entries.length < limit) {
    const state = await store.readRevision(revision);
    if (!state) break;
    const changes = changesOf(state).flatMap((each) =>
      app === undefined ? each : partFor(app, each),
    );
    entries.push(...changes.map((change) => ({ revision: state.revision, ...change })));

    const own = app === undefined ? undefined : liveAppOf(state, app);
    if (app !== undefined && !own) break;
    revision = Math.min(revision - 1, own?.changedIn ?? Infinity);
  }
  return entries;
}
