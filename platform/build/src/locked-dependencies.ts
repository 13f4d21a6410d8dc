interface LockedPackage {
  version?: string;
  link?: boolean;
  resolved?: string;
  dependencies?: Record<string, string>;
}

export type LockedPackages = Record<string, LockedPackage>;

/** Looks a name up as Node does, in each `node_modules` from the dependant's upwards. */
function locate(packages: LockedPackages, from: string, name: string): string | undefined {
  const folders = from.split('/');
  for (let depth = folders.length; depth >= 0; depth--) {
    const path = [...folders.slice(0, depth), 'node_modules', name].join('/');
    const found = packages[path];
    if (found) return found.link ? found.resolved : path;
  }
  return undefined;
}

/**
 * The exact versions of all that these packages depend on. An app's release id takes this in place
 * of the whole lockfile, so that one team's new library makes no new release of another's app.
 */
export function lockedDependencies(packages: LockedPackages, from: string, names: string[]) {
  const paths = new Set(names.map((name) => locate(packages, from, name)));
  const versions = new Set<string>();
  // Iterating a set also visits what is added on the way.
  for (const path of paths) {
    if (path === undefined) continue;
    const { version, dependencies = {} } = packages[path] ?? {};
    const [, name] = /.*node_modules\/(.+)$/.exec(path) ?? [];
    if (name) versions.add(`${name}@${version}`);
    Object.keys(dependencies).forEach((next) => paths.add(locate(packages, path, next)));
  }
  return [...versions].sort();
}
