import { bootElementId, type Boot, type Descriptor } from '@efie/contract/core';
import { folderStore, localReleases, makeLive, publish } from '@efie/release';
import { sampleBuild, temporaryFolder } from '@efie/release/testing';
import { join } from 'node:path';
import { createSite } from '../create-site';
import type { Gateways } from '../gateways';
import { folderInbox } from '../inbox/inbox';
import type { SiteOptions } from '../site-options';

const config: SiteOptions['config'] = {
  siteName: 'Efie',
  siteUrl: 'http://localhost:3000',
  phone: '+233300000000',
  email: 'hello@example.com',
  address: 'Accra',
  mapTiles: null,
  videoOrigins: [],
  googleSignIn: false,
};

/** A site on a real folder store, whose backend is down unless a test gives it an answer. */
export async function testSite(overrides: Partial<SiteOptions> = {}) {
  const folder = temporaryFolder();
  const store = folderStore(folder.path);
  const inbox = folderInbox(join(folder.path, '_inbox'));
  const sms = { inbox, send: () => Promise.resolve() };
  const gateways: Gateways = { sms, smsPerDay: 1, smsHours: [0, 24], payments: 'off' };
  const logged: string[] = [];
  const log = (message: string) => void logged.push(message);

  async function release(descriptor: Partial<Descriptor>, contents?: Record<string, string>) {
    const build = sampleBuild(descriptor, contents);
    await publish(store, build);
    await makeLive(store, build.descriptor, { kind: 'start' });
    return build.descriptor;
  }
  await release({ app: 'shell' });

  const backend: SiteOptions['backend'] = {
    publishableKey: 'sb_publishable_test',
    secretKey: 'sb_secret_test',
    handles: () => false,
    fetch: () => Promise.reject(new Error('down')),
  };
  const releases = localReleases({
    store,
    actor: { kind: 'operator', name: 'A test' },
    appliedMigrations: () => Promise.resolve(new Set()),
  });

  /** A server on this store and backend. */
  function server() {
    const site = createSite({ config, store, backend, inbox, gateways, log, ...overrides });
    const send = async (path: string, request?: RequestInit) =>
      site.request(new URL(path, config.siteUrl), request, {});
    const get = (path: string, headers?: Record<string, string>) => send(path, { headers });
    return { send, get, fetch: site.fetch };
  }

  return { ...server(), server, store, releases, release, backend, inbox, logged, folder };
}

export function bootOf(html: string) {
  const json = new RegExp(`id="${bootElementId}">(.*?)</script>`, 's').exec(html)?.[1];
  return JSON.parse(json ?? '') as Boot;
}

/** The release of each app that a page came with. */
export async function releasesIn(page: Response | Promise<Response>) {
  const { shell, remotes } = bootOf(await (await page).text()).registry;
  return Object.fromEntries([shell, ...remotes].map(({ app, release }) => [app, release]));
}

/** What a browser would send back. */
export const cookieFrom = (response: Response) => ({
  cookie: response.headers.get('set-cookie')?.split(';')[0] ?? '',
});
