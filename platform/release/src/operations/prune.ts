import { z } from 'zod';
import { changesOf, liveAppOf, type LiveApp, type LiveState } from '../live-state';
import type { ReleaseName, ReleaseStore } from '../release-store';
import type { Pruned, PruneOptions } from '../releases';
import { earlierOf, withEarlier } from './app-steps';
import { catalogueOf, keyOf, latestFirst } from './catalogue';
import { changeLive } from './change-live';
import { demand, unknownApp, type ReleaseContext } from './context';

export const pruneDefaults = { keep: 5, days: 7 };

const minute = 60_000;
const ago = (milliseconds: number) => new Date(Date.now() - milliseconds);

/** No publish or prune takes this long, so whoever began one earlier has died. */
const abandonedBefore = () => ago(15 * minute);

/** A visitor may get the previous release too, when the current one will not load. */
const inUse = ({ apps }: LiveState) =>
  Object.entries(apps).flatMap(([app, { current, previous, canary }]) =>
    [current, previous, canary?.release].flatMap((release) =>
      release ? keyOf({ app, release }) : [],
    ),
  );

/** What is in use now, or was at any time since the moment given. */
async function inUseSince(store: ReleaseStore, live: LiveState, moment: string) {
  const keys = new Set<string>();
  let state: LiveState | undefined = live;
  while (state) {
    for (const key of inUse(state)) keys.add(key);
    if (changesOf(state).some(({ at }) => at <= moment)) break;
    state = state.revision > 1 ? await store.readRevision(state.revision - 1) : undefined;
  }
  return keys;
}

async function findUnneeded(store: ReleaseStore, live: LiveState, options: PruneOptions) {
  const { app: only, keep = pruneDefaults.keep, days = pruneDefaults.days } = options;
  const isWanted = ({ app }: ReleaseName) => only === undefined || app === only;
  const names = (await store.listReleases()).filter(isWanted);
  if (only !== undefined && names.length === 0 && !liveAppOf(live, only)) throw unknownApp(only);

  const since = ago(days * 24 * 60 * minute).toISOString();
  const kept = await inUseSince(store, live, since);
  const summaries = await Promise.all(names.map(catalogueOf(store).summarise));
  const counts = new Map<string, number>();
  for (const release of summaries.filter((each) => each !== undefined).sort(latestFirst)) {
    const place = (counts.get(release.app) ?? 0) + 1;
    counts.set(release.app, place);
    if (place <= keep || release.publishedAt > since) kept.add(keyOf(release));
  }

  // Another prune's releases are its own to delete, unless it has died.
  const marked = new Set(live.pruning.map(keyOf));
  const orphans = live.pruning.filter(
    (name) => isWanted(name) && new Date(name.since) < abandonedBefore(),
  );
  return [...names.filter((name) => !kept.has(keyOf(name)) && !marked.has(keyOf(name))), ...orphans]
    .map(({ app, release }) => ({ app, release }))
    .sort((first, second) => keyOf(first).localeCompare(keyOf(second)));
}

function forgetting(live: LiveState, removed: ReleaseName[]) {
  const apps: Record<string, LiveApp> = {};
  for (const { app, release } of removed) {
    const state = liveAppOf({ ...live, apps }, app) ?? liveAppOf(live, app);
    if (state)
      apps[app] = withEarlier(
        state,
        earlierOf(state).filter((id) => id !== release),
      );
  }
  return apps;
}

/**
 * First marks the releases in the live state, by the same compare-and-swap as a promotion, and only
 * then deletes them. So a promotion either comes first and keeps its release, or is refused.
 */
export async function prune(
  { store, actor }: ReleaseContext,
  options: PruneOptions = {},
): Promise<Pruned> {
  const count = z.int().min(0).max(10_000).optional();
  demand(count, options.keep, 'The number to keep must be a whole number from 0 to 10000.');
  demand(count, options.days, 'The days to keep must be a whole number from 0 to 10000.');

  let removed: ReleaseName[] = [];
  const others = ({ pruning }: LiveState) =>
    pruning.filter((name) => !removed.map(keyOf).includes(keyOf(name)));

  await changeLive(store, actor, async (live) => {
    removed = await findUnneeded(store, live, options);
    if (options.dryRun || removed.length === 0) return undefined;
    const since = new Date().toISOString();
    return {
      apps: forgetting(live, removed),
      pruning: [...others(live), ...removed.map((name) => ({ ...name, since }))],
      changes: [{ action: 'prune', app: null, release: null, removed }],
    };
  });
  if (options.dryRun) return { removed, abandoned: 0 };

  for (const name of removed) await store.removeRelease(name);
  if (removed.length > 0) {
    await changeLive(store, actor, (live) => ({ pruning: others(live), changes: [] }));
  }
  return { removed, abandoned: await store.clearAbandoned(abandonedBefore()) };
}
