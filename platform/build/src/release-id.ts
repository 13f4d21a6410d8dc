import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { workspaceRoot, type App } from './app';
import { lockedDependencies, type LockedPackages } from './locked-dependencies';
import { teamMigrations } from './team-migrations';

const neverBundled = /\.(test|types)\.tsx?$|(^|\/)(testing\/|\.)/;

const posix = (path: string) => path.replaceAll(sep, '/');

function sourceFiles(packageFolder: string): string[] {
  const entries = readdirSync(join(packageFolder, 'src'), { recursive: true, withFileTypes: true });
  const sources = entries
    .filter((entry) => entry.isFile())
    .map((entry) => posix(relative(packageFolder, join(entry.parentPath, entry.name))))
    .filter((path) => !neverBundled.test(path));
  return ['package.json', ...sources.sort()];
}

/**
 * Names a release after everything that goes into it, so that the same inputs are the same release
 * on any machine, and a build is stale exactly when its id is not this one.
 */
export function releaseIdOf(app: App, root = workspaceRoot): string {
  const inWorkspace = (path: string) => join(root, path);
  // A remote gets the contract from the shell at run time, so none of it is in its files.
  const libraries = ['shared-ui', 'platform/build', ...(app.isShell ? ['platform/contract'] : [])];
  const hash = createHash('sha256');

  for (const folder of [app.folder, ...libraries.map(inWorkspace)]) {
    for (const file of sourceFiles(folder)) {
      hash.update(`\0${file}\0`).update(readFileSync(join(folder, file)));
    }
  }
  hash.update(readFileSync(inWorkspace('tsconfig.base.json')));
  hash.update(JSON.stringify(teamMigrations(app)));

  const lockfile = readFileSync(inWorkspace('package-lock.json'), 'utf8');
  const { packages } = JSON.parse(lockfile) as { packages: LockedPackages };
  const from = posix(relative(root, app.folder));
  const names = [...Object.keys(app.dependencies), '@efie/build'];
  hash.update(lockedDependencies(packages, from, names).join());

  return `${app.version}-${hash.digest('hex').slice(0, 10)}`;
}
