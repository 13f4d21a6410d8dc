import { ensureBuilt, type App } from '@efie/build';
import type { Descriptor } from '@efie/contract/core';
import { publish, startWith, type ReleaseStore } from '@efie/release';
import { progress } from './progress';

/** Builds the apps that are stale, and stores the builds without making them live. */
export async function publishApps(store: ReleaseStore, apps: App[], signal: AbortSignal) {
  const builds = await ensureBuilt(apps, ({ name }) => progress(`Building ${name}`), signal);
  await Promise.all(builds.map((build) => publish(store, build)));
  return builds.map(({ descriptor }) => descriptor);
}

export async function makeBuildsLive(store: ReleaseStore, builds: Descriptor[]) {
  for (const notice of await startWith(store, builds)) progress(notice);
}
