import { releaseUrl, type Descriptor } from '@efie/contract/core';
import { integrityOf } from '@efie/release';
import type { Page } from '@playwright/test';

const wrapContainer = (name: string) => `
;self.${name} = ((real) => ({
  init: real.init,
  get: (module) => real.get(module).then((factory) => () => ({
    default(props) {
      if (!self.${name}_mended) throw new TypeError('A fault in rendering');
      return factory().default(props);
    },
  })),
}))(self.${name});`;

const changedHashes = new WeakMap<Page, Map<string, string>>();

async function changeHash(page: Page, from: string, to: string) {
  const hashes = changedHashes.get(page) ?? new Map<string, string>();
  changedHashes.set(page, hashes.set(from, to));
  await page.route('**', async (route) => {
    if (!route.request().isNavigationRequest()) return route.fallback();
    const response = await route.fetch();
    let body = await response.text();
    for (const [original, changed] of hashes) body = body.replaceAll(original, changed);
    await route.fulfill({ response, body });
  });
}

/**
 * Gives this page a copy of a release, under the right hash, whose every page and widget throws
 * while it renders, and gives the function that repairs it.
 */
export async function throwInRender(page: Page, release: Descriptor) {
  const url = releaseUrl(release, release.entry[0]);
  const original = await (await page.request.get(url)).text();
  const body = original + wrapContainer(release.container);

  await changeHash(page, integrityOf(original), integrityOf(body));
  await page.route(url, (route) => route.fulfill({ contentType: 'text/javascript', body }));
  return () =>
    page.evaluate((flag) => Reflect.set(self, flag, true), `${release.container}_mended`);
}
