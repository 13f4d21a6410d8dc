import { freshBuild, rebuild, type App } from '@efie/build';
import type { Descriptor } from '@efie/contract/core';
import { publish, startWith, type ReleaseStore } from '@efie/release';
import { availableParallelism } from 'node:os';
import { progress } from './progress';

async function publishApp(store: ReleaseStore, app: App, signal: AbortSignal) {
  let build = await freshBuild(app);
  if (!build) {
    progress(`Building ${app.name}`);
    build = await rebuild(app, signal);
  }
  await publish(store, build);
  return build.descriptor;
}

/** Builds the apps that are stale, one to a core, and stores the builds without making them live. */
export async function publishApps(store: ReleaseStore, apps: App[], signal: AbortSignal) {
  const waiting = apps.entries();
  const builds: Descriptor[] = [];
  const work = async () => {
    for (const [index, app] of waiting) builds[index] = await publishApp(store, app, signal);
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
  return builds;
}

export async function makeBuildsLive(store: ReleaseStore, builds: Descriptor[]) {
  for (const notice of await startWith(store, builds)) progress(notice);
}
