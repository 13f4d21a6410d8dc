import type { Descriptor } from '@efie/contract/core';
import { folderStore, makeLive, publish } from '@efie/release';
import { sampleBuild, temporaryFolder } from '@efie/release/testing';
import { join } from 'node:path';
import { createSite } from '../create-site';
import { folderInbox } from '../inbox/inbox';
import { registryReader } from '../registry-reader';
import type { SiteOptions } from '../site-options';

const config: SiteOptions['config'] = {
  siteName: 'Efie',
  siteUrl: 'http://localhost:3000',
  phone: '+233300000000',
  email: 'hello@example.com',
  address: 'Accra',
  socialLinks: [],
  mapTiles: null,
  videoOrigins: [],
  googleSignIn: false,
};

/** A site on a real folder store, whose backend is down unless a test gives it an answer. */
export async function testSite(overrides: Partial<SiteOptions> = {}) {
  const folder = temporaryFolder();
  const store = folderStore(folder.path);
  const inbox = folderInbox(join(folder.path, '_inbox'));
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
  const readRegistry = registryReader(store, log);
  const site = createSite({ config, store, readRegistry, backend, inbox, log, ...overrides });
  const get = (path: string, headers?: Record<string, string>) =>
    site.request(new URL(path, config.siteUrl), { headers }, {});

  return { get, release, backend, inbox, logged, folder };
}
