import { readBuild, ReleaseError, type Build } from '@efie/release';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** An app's name or its folder gives a build of today's sources, so a stale one is never published. */
export async function findBuild(source: string): Promise<Build> {
  if (existsSync(join(source, 'descriptor.json'))) return readBuild(source);

  const { findApps, freshBuild, rebuild } = await import('@efie/build');
  const apps = findApps();
  const app = apps.find(({ name, folder }) => name === source || folder === resolve(source));
  if (!app) {
    const names = apps.map(({ name }) => name).join(', ');
    throw new ReleaseError(
      `${source} is neither an app (${names}) nor a folder with a descriptor.json.`,
      'not-found',
    );
  }
  const build = await freshBuild(app);
  if (build) return build;
  console.error(`Building ${app.name}`);
  return rebuild(app);
}
