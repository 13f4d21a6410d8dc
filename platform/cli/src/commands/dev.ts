import { findApps } from '@efie/build';
import { serverFile, type Descriptor, type Registry } from '@efie/contract/core';
import { integrityOf } from '@efie/release';
import { basename } from 'node:path';
import { needCheckout } from '../need-checkout';
import { OperatorError } from '../operator-error';
import { readSettings } from '../settings';
import { openDataFolder } from '../start/claim-data-folder';
import { claimPort } from '../start/claim-port';
import { withCleanup } from '../start/cleanup';
import { progress } from '../start/progress';
import { runSite } from '../start/run-site';

export function dev(name: string, { sample }: { sample?: boolean }) {
  return withCleanup(async (cleanup) => {
    needCheckout('dev');
    const { startDevServer } = await import('@efie/build/dev');
    const settings = readSettings(process.env);
    const apps = findApps();
    const chosen = apps.find((app) => [app.name, basename(app.folder)].includes(name));
    if (!chosen) {
      const names = apps.map((app) => app.name).join(', ');
      throw new OperatorError(`There is no app called ${name}. Choose one of ${names}.`);
    }

    // The development server takes the public port, and passes the rest to the site behind it.
    const front = await claimPort(settings.HOST, settings.PORT);
    const listener = await claimPort('127.0.0.1', 0);
    cleanup.add(await openDataFolder(settings));

    const hot = new Map<string, Descriptor>();
    const bundles = new Map<string, { code: string; hash: string }>();
    function latest(stored: Descriptor) {
      const [descriptor, bundle] = [hot.get(stored.app), bundles.get(stored.app)];
      return descriptor && bundle
        ? { ...descriptor, files: { [serverFile]: bundle.hash } }
        : stored;
    }
    const adjustRegistry = ({ shell, remotes, ...rest }: Registry) => ({
      ...rest,
      shell: latest(shell),
      remotes: remotes.map(latest),
    });
    const banner = await runSite({
      settings,
      apps,
      sample,
      listener,
      publicPort: front.port,
      adjustRegistry,
      hotCode: ({ app, release }) =>
        release === hot.get(app)?.release ? bundles.get(app)?.code : undefined,
      cleanup,
    });

    progress(`Compiling ${chosen.name} with hot reload`);
    await front.close(0);
    const server = await startDevServer({
      apps: apps.filter((app) => app.isShell || app === chosen),
      host: settings.HOST,
      port: front.port,
      siteOrigin: `http://127.0.0.1:${listener.port}`,
      onCompiled: (descriptor) => hot.set(descriptor.app, descriptor),
      onServerCode: (app, code) => bundles.set(app, { code, hash: integrityOf(code) }),
    });
    cleanup.add(server.stop);
    console.log(banner);
  });
}
