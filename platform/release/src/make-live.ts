import { liveAppOf } from './live-state';
import { promoted } from './operations/app-steps';
import { notPublished } from './operations/catalogue';
import { changeLive } from './operations/change-live';
import { readDescriptor } from './read-descriptor';
import type { ReleaseName, ReleaseStore } from './release-store';
import type { Actor } from './releases';

/** Makes a published release live without asking the gate, for a test that needs a faulty mix. */
export async function makeLive(store: ReleaseStore, { app, release }: ReleaseName, actor: Actor) {
  if (!(await readDescriptor(store, { app, release }))) throw notPublished({ app, release });
  const { state } = await changeLive(store, actor, (live) => ({
    apps: { [app]: promoted(liveAppOf(live, app), release, actor.kind) },
    changes: [{ action: 'promote', app, release }],
  }));
  return state;
}
