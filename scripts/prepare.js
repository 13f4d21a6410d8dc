// Builds the apps into the package, for `npm pack` and for an install from git. npm runs `prepare`
// after `npm ci` too, when nothing is wanted, and says that it is packing only through this variable.
import { isAbsolute } from 'node:path';

if (isAbsolute(process.env.npm_package_resolved ?? '')) {
  (await import('tsx/esm/api')).register();
  const { ensureBuilt, findApps } = await import('@efie/build');
  // Standard output is for the tarball's name.
  await ensureBuilt(findApps(), ({ name }) => console.error(`Building ${name}`));
}
