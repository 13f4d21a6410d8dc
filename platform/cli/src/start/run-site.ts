import type { App } from '@efie/build';
import type { Registry } from '@efie/contract/core';
import { createSite, startWorker, type Listener } from '@efie/server';
import { stampFolder } from '../data-version';
import { openStore } from '../open-store';
import type { Settings } from '../settings';
import { siteConfig } from '../site-config';
import type { Cleanup } from './cleanup';
import { mailRoute } from './mail-route';
import { makeBuildsLive, publishApps } from './release-apps';
import { forgetRunningSite, localOrigin, noteRunningSite } from './running-site';
import { samplePassword } from './sample-choice';

interface RunOptions {
  settings: Settings;
  apps: App[];
  sample: boolean;
  listener: Listener;
  /** The port that visitors use, when another server stands in front of the listener. */
  publicPort?: number;
  adjustRegistry?: (registry: Registry) => Registry;
  cleanup: Cleanup;
}

/** Releases the apps and starts the backend side by side, then serves. Gives the banner to print. */
export async function runSite(options: RunOptions): Promise<string> {
  const { settings, listener, cleanup, adjustRegistry } = options;
  const { EFIE_DATA_DIR: dataFolder, EFIE_DEMO_PASSWORD: passwordSetting } = settings;
  const config = siteConfig(settings, options.publicPort ?? listener.port);
  const store = openStore(settings);
  const mail = mailRoute(settings, config);
  const password = await samplePassword(dataFolder, options.sample, passwordSetting);
  const { EFIE_GOOGLE_CLIENT_ID: clientId, EFIE_GOOGLE_SECRET: clientSecret } = settings;
  const google = clientId && clientSecret ? { clientId, clientSecret } : undefined;

  const builds = new AbortController();
  cleanup.add(() => builds.abort());
  const [backend, published] = await Promise.all([
    import('./start-backend').then(({ startBackend }) =>
      startBackend({
        dataFolder,
        siteUrl: config.siteUrl,
        sendMail: mail.send,
        google,
        password,
        cleanup,
      }),
    ),
    publishApps(store, options.apps, builds.signal),
  ]);
  // Only now, so that a migration that fails leaves the old version's releases live.
  stampFolder(dataFolder);
  await makeBuildsLive(store, published);

  const log = console.error;
  const site = createSite({ config, store, adjustRegistry, backend, log, inbox: mail.inbox });

  const worker = startWorker({
    service: {
      supabaseUrl: config.siteUrl,
      secretKey: backend.secretKey,
      fetch: (request) => backend.fetch(request),
    },
    send: mail.send,
    site: config,
    log,
  });
  cleanup.add(() => worker.stop());

  listener.serve({ fetch: site.fetch, upgrade: (...request) => backend.upgrade(...request) });
  cleanup.add(() => listener.close());
  await noteRunningSite(dataFolder, {
    supabaseUrl: localOrigin(listener.address, listener.port),
    secretKey: backend.secretKey,
  });
  cleanup.add(() => forgetRunningSite(dataFolder));

  const { banner } = await import('./banner');
  return banner({ ...config, mailNotice: mail.notice, password, passwordSetting });
}
