import satisfies from 'semver/functions/satisfies.js';
import { missingExports } from './missing-exports';
import { shellOf, whenNew, type Mix } from './rule';

function outOfRange(mix: Mix) {
  const shell = shellOf(mix);
  if (!shell) return [];
  const versions = new Map(Object.entries(shell.provides));
  return mix.flatMap(({ app, requires }) =>
    Object.entries(requires)
      .filter(([name, range]) => !satisfies(versions.get(name) ?? '', range))
      .map(([name, range]) => ({
        app,
        subject: `${name} ${range}`,
        message: `${app} needs ${name} ${range}, but the shell would provide ${versions.get(name) ?? 'none'}.`,
      })),
  );
}

/**
 * A remote has no copy of its own to fall back on. The contract's exports are compared as well as its
 * version, because someone can add one and forget the version.
 */
export const sharedLibraries = whenNew('shared-libraries', (mix) => [
  ...outOfRange(mix),
  ...missingExports(mix, '@efie/contract'),
]);
