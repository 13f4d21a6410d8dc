import { freshBuild, rebuild, type App } from '@efie/build';
import { makeLive, publish, type ReleaseStore } from '@efie/release';
import { availableParallelism } from 'node:os';
import { progress } from './progress';

async function releaseApp(store: ReleaseStore, app: App, signal: AbortSignal) {
  let build = await freshBuild(app);
  if (!build) {
    progress(`Building ${app.name}`);
    build = await rebuild(app, signal);
  }
  await publish(store, build);

  const { release } = build.descriptor;
  const live = await makeLive(store, build.descriptor, { kind: 'start' });
  const current = live.apps[app.name]?.current;
  if (current !== release) progress(`${app.name} stays on ${current}, which an operator chose`);
}

/** Builds the apps that are stale, one to a core, and makes each build live. */
export async function releaseApps(store: ReleaseStore, apps: App[], signal: AbortSignal) {
  const waiting = apps.values();
  const work = async () => {
    for (const app of waiting) await releaseApp(store, app, signal);
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
}
