import { filesFor, type Descriptor } from '@efie/contract/core';
import { shellOf, type Facts, type Mix, type Rule } from './rule';

/** For any page, in kB. A route may declare a tighter `budget` of its own. */
const siteBudget = 260;

/** A page that is over its budget already may still get a small fix. */
const leewayInBytes = 1000;

type SizeOf = NonNullable<Facts['sizeOf']>;

export const scriptBytes = (release: Descriptor, files: string[], sizeOf: SizeOf) =>
  [...new Set(files)]
    .filter((file) => file.endsWith('.js'))
    .reduce((total, file) => total + sizeOf(release, file), 0);

function pagesOf(mix: Mix, sizeOf: SizeOf) {
  const shell = shellOf(mix);
  const shellBytes = shell ? scriptBytes(shell, shell.entry, sizeOf) : 0;
  const pages = mix.flatMap((release) =>
    release.routes.map(({ path, module, budget }) => {
      const own = scriptBytes(release, filesFor(release, module), sizeOf);
      return { app: release.app, path, budget, bytes: release === shell ? own : own + shellBytes };
    }),
  );
  const shellLoad = shell && {
    app: shell.app,
    path: 'every page',
    budget: undefined,
    bytes: shellBytes,
  };
  return shellLoad ? [shellLoad, ...pages] : pages;
}

/** Holds the brotli JavaScript that hydrates a page, the shell's included, to its budget. */
export const size: Rule = (before, after, { sizeOf, isRollback }) => {
  if (!sizeOf) return [];
  const pagesBefore = pagesOf(before, sizeOf);

  return pagesOf(after, sizeOf).flatMap(({ app, path, bytes, budget = siteBudget }) => {
    // A slower page is better than a broken one, so only the site's own budget stops a rollback.
    const allowed = isRollback ? siteBudget : Math.min(budget, siteBudget);
    const was = pagesBefore.find((page) => page.app === app && page.path === path)?.bytes ?? 0;
    const limit = was > allowed * 1000 ? was + leewayInBytes : allowed * 1000;
    if (bytes <= limit) return [];

    const message = `${app} would load ${Math.ceil(bytes / 1000)} kB of script before showing ${path}, and the budget is ${allowed} kB.`;
    return [{ rule: 'size', app, message }];
  });
};
