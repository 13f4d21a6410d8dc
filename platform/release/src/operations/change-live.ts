import type { Change, LiveApp, LiveState } from '../live-state';
import type { ReleaseStore } from '../release-store';
import type { Actor } from '../releases';

export const nameOf = (actor: Actor) => (actor.kind === 'start' ? 'efie start' : actor.name);

/** One revision's worth of change. */
export interface Step {
  apps?: Record<string, LiveApp>;
  pruning?: LiveState['pruning'];
  changes: Omit<Change, 'at' | 'by'>[];
}

function following(live: LiveState, step: Step, actor: Actor): LiveState {
  const revision = live.revision + 1;
  const signature = { at: new Date().toISOString(), by: nameOf(actor) };
  const [change = null, ...alongside] = step.changes.map((each) => ({ ...signature, ...each }));
  const changed = Object.entries(step.apps ?? {}).map(
    ([name, app]) => [name, { ...app, changedIn: revision }] as const,
  );
  return {
    revision,
    apps: { ...live.apps, ...Object.fromEntries(changed) },
    pruning: step.pruning ?? live.pruning,
    change,
    ...(alongside.length > 0 && { alongside }),
  };
}

/**
 * The only writer of what is live. `decide` sees one revision, and its step is written only as the
 * very next one. If another writer gets there first it decides again, gate and all, so nothing ever
 * passes against a stale view.
 */
export async function changeLive(
  store: ReleaseStore,
  actor: Actor,
  decide: (live: LiveState) => Step | undefined | Promise<Step | undefined>,
): Promise<{ changed: boolean; state: LiveState }> {
  for (;;) {
    const live = await store.readLive();
    const step = await decide(live);
    if (!step) return { changed: false, state: live };
    const next = following(live, step, actor);
    if (await store.writeLive(next)) return { changed: true, state: next };
  }
}
