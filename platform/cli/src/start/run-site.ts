import type { App } from '@efie/build';
import type { Descriptor, Registry } from '@efie/contract/core';
import {
  createRenderer,
  createSite,
  sandboxFault,
  startWorker,
  storedCode,
  type Listener,
} from '@efie/server';
import { stampFolder } from '../data-version';
import { openStore } from '../open-store';
import type { Settings } from '../settings';
import { siteConfig } from '../site-config';
import { chooseGateways } from './choose-gateways';
import type { Cleanup } from './cleanup';
import { hasOwnDatabase, isPublic } from './exposure';
import { joinSupabase, supabaseIn } from './join-supabase';
import { mailRoute } from './mail-route';
import { progress } from './progress';
import { makeBuildsLive, publishApps } from './release-apps';
import { forgetRunningSite, localOrigin, noteRunningSite } from './running-site';
import { samplePassword } from './sample-choice';
import { startLog } from './start-log';

interface RunOptions {
  settings: Settings;
  apps: App[];
  /** Unset when neither `--sample` nor `--no-sample` was given. */
  sample?: boolean;
  listener: Listener;
  /** The port that visitors use, when another server stands in front of the listener. */
  publicPort?: number;
  adjustRegistry?: (registry: Registry) => Registry;
  /** The server bundle of a release that is not in the store. */
  hotCode?: (release: Descriptor) => string | undefined;
  cleanup: Cleanup;
}

/** Releases the apps and starts the backend side by side, then serves. Gives the banner to print. */
export async function runSite(options: RunOptions): Promise<string> {
  const { settings, listener, cleanup, adjustRegistry } = options;
  const { EFIE_DATA_DIR: dataFolder, EFIE_DEMO_PASSWORD: passwordSetting } = settings;
  const config = siteConfig(settings, options.publicPort ?? listener.port);
  const store = openStore(settings);
  const mail = mailRoute(settings, config);
  const gateways = chooseGateways(settings, config.siteUrl);
  const password = await samplePassword(settings, options.sample);
  const supabase = supabaseIn(settings);
  const embedded = { settings, siteUrl: config.siteUrl, sendMail: mail.send, password, cleanup };

  const builds = new AbortController();
  cleanup.add(() => builds.abort());
  const [backend, published, cannotRender] = await Promise.all([
    supabase
      ? joinSupabase(supabase)
      : import('./start-backend').then(({ startBackend }) => startBackend(embedded)),
    publishApps(store, options.apps, builds.signal),
    sandboxFault(),
  ]);
  // Only now, so that a migration that fails leaves the old version's releases live.
  await stampFolder(dataFolder);
  await makeBuildsLive(store, published);

  const logger = startLog(settings);
  const log = (message: string) => logger.log('error', message);
  const logged = settings.EFIE_LOG ?? (isPublic(settings) ? 'requests' : 'problems');
  if (cannotRender) progress(`Browsers will draw every page themselves, because ${cannotRender}`);
  const renderer = createRenderer(
    async (release) => options.hotCode?.(release) ?? storedCode(store)(release),
  );
  cleanup.add(() => renderer.stop());
  const site = createSite({
    config,
    store,
    adjustRegistry,
    renderer: cannotRender ? undefined : renderer,
    backend,
    log,
    inbox: mail.inbox,
    gateways,
    trustedProxies: settings.EFIE_TRUSTED_PROXIES,
    metricsToken: settings.EFIE_METRICS_TOKEN,
    requestLog: logged === 'requests' ? logger : undefined,
  });

  const worker = startWorker({
    service: {
      supabaseUrl: config.siteUrl,
      secretKey: backend.secretKey,
      fetch: (request) => backend.fetch(request),
    },
    send: mail.send,
    gateways,
    site: config,
    log,
  });
  cleanup.add(() => worker.stop());

  listener.serve({
    fetch: site.fetch,
    upgrade: 'upgrade' in backend ? (...request) => backend.upgrade(...request) : undefined,
  });
  cleanup.add(() => listener.close());
  if (hasOwnDatabase(settings)) {
    await noteRunningSite(dataFolder, {
      supabaseUrl: localOrigin(listener.address, listener.port),
      secretKey: backend.secretKey,
      publishableKey: backend.publishableKey,
    });
    cleanup.add(() => forgetRunningSite(dataFolder));
  }

  const { banner } = await import('./banner');
  return banner({
    ...config,
    notices: [await mail.notice, ...gateways.notices],
    password,
    passwordSetting,
    isPublic: isPublic(settings),
  });
}
