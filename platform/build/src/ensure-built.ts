import { readBuild, ReleaseError, type Build } from '@efie/release';
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { isPackaged, type App } from './app';
import { releaseIdOf } from './release-id';

const buildCommand = fileURLToPath(new URL('../bin/efie-build.js', import.meta.url));

/** The app's build, if it is whole and was made from today's sources. */
export async function freshBuild(app: App): Promise<Build | undefined> {
  if (isPackaged) return readBuild(app.output);
  const build = await readBuild(app.output).catch(() => undefined);
  return build?.descriptor.release === releaseIdOf(app) ? build : undefined;
}

/** Builds in a process of its own, so that webpack's memory is given back afterwards. */
export function rebuild(app: App, signal?: AbortSignal): Promise<Build> {
  return new Promise((resolve, reject) => {
    execFile(process.execPath, [buildCommand, app.folder], { signal }, (error, _output, errors) => {
      if (error) reject(new ReleaseError(`${app.name} did not build.\n${errors}`.trim()));
      else resolve(readBuild(app.output));
    });
  });
}

/** Every app's build, in order. Those that are stale are built, one to a core. */
export async function ensureBuilt(apps: App[], onBuild: (app: App) => void, signal?: AbortSignal) {
  const waiting = apps.entries();
  const builds: Build[] = [];
  async function work() {
    for (const [index, app] of waiting) {
      const fresh = await freshBuild(app);
      if (!fresh) onBuild(app);
      builds[index] = fresh ?? (await rebuild(app, signal));
    }
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
  return builds;
}
