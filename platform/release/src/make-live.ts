import type { LiveState } from './live-state';
import { readDescriptor } from './read-descriptor';
import { ReleaseError } from './release-error';
import type { ReleaseName, ReleaseStore } from './release-store';
import type { Actor } from './releases';

function promoted(live: LiveState, { app, release }: ReleaseName, actor: Actor): LiveState | null {
  const before = live.apps[app];
  const isLive = before?.current === release;
  if (isLive && before.setBy === actor.kind) return null;
  if (before?.setBy === 'operator' && actor.kind === 'start') return null;

  const previous = (isLive ? before.previous : before?.current) ?? null;
  const by = actor.kind === 'start' ? 'efie start' : actor.name;
  return {
    ...live,
    revision: live.revision + 1,
    apps: {
      ...live.apps,
      [app]: {
        older: [],
        rolledBack: [],
        canary: null,
        disabled: false,
        ...before,
        current: release,
        previous,
        setBy: actor.kind,
      },
    },
    change: { at: new Date().toISOString(), by, action: 'promote', app, release },
  };
}

/** Makes a published release live, unless a start would overrule an operator. Gives what is live. */
export async function makeLive(store: ReleaseStore, name: ReleaseName, actor: Actor) {
  if (!(await readDescriptor(store, name))) {
    throw new ReleaseError(`${name.app} ${name.release} has not been published.`);
  }
  for (;;) {
    const live = await store.readLive();
    const next = promoted(live, name, actor);
    if (!next) return live;
    if (await store.writeLive(next)) return next;
  }
}
