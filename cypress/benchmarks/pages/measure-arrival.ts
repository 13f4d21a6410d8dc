import type { Page } from '@playwright/test';
import { addressOf, landingPages } from '../../support/first-content';
import { percentile, seconds, type Result } from '../result';
import type { Stage } from './stage';
import { serveStaticCopy } from './static-copy';

// What Lighthouse applies when it slows a real load. The latency stands in for the handshakes too.
const slowNetwork = {
  offline: false,
  latency: 562.5,
  downloadThroughput: (1474.56 * 1024) / 8,
  uploadThroughput: (675 * 1024) / 8,
};

/** Runs in the page. Each moment is that of the first frame to have it. */
function noteMoments() {
  const moments: Record<string, number> = {};
  Reflect.set(self, 'moments', moments);
  new MutationObserver(() => {
    const figures = [...document.querySelectorAll('main strong')];
    const signs = {
      price: figures.some(({ textContent }) => /GH₵\d/.test(textContent)),
      hydrated: document.querySelector('#efie-root:not([data-waiting]) h1'),
    };
    for (const [name, hasCome] of Object.entries(signs)) {
      if (!hasCome || name in moments) continue;
      moments[name] = 0;
      requestAnimationFrame(() => setTimeout(() => (moments[name] = performance.now())));
    }
  }).observe(document, { childList: true, subtree: true, attributeFilter: ['data-waiting'] });
}

async function arrive(page: Page, address: string, last: 'price' | 'hydrated') {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', slowNetwork);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(noteMoments);
  await page.goto(address);
  await page.waitForFunction(
    (name) => (Reflect.get(self, 'moments') as Record<string, number>)[name],
    last,
    { polling: 500 },
  );
  return page.evaluate<Record<'price' | 'hydrated', number>>('moments');
}

/** Each page against the quickest that it could be, in turns so that both meet the same machine. */
export async function measureArrival({ site, listingPath, onNewPhone }: Stage, runs: number) {
  const results: Result[] = [];
  for (const landingPage of landingPages) {
    const address = addressOf(landingPage, site.url, listingPath);
    const copy = await serveStaticCopy(address);
    const times = { price: [] as number[], hydrated: [] as number[], limit: [] as number[] };
    for (let run = 0; run < runs; run++) {
      const { price, hydrated } = await onNewPhone((page) => arrive(page, address, 'hydrated'));
      times.price.push(price);
      times.hydrated.push(hydrated);
      times.limit.push((await onNewPhone((page) => arrive(page, copy.address, 'price'))).price);
    }
    copy.stop();
    const [price, limit] = [percentile(times.price, 0.5), percentile(times.limit, 0.5)];
    results.push({
      measure: `First price against a static file; hydrated, ${landingPage.name}`,
      target: '≤ 1.25 times',
      figure: `${(price / limit).toFixed(2)} times: ${seconds(price)} to ${seconds(limit)}; ${seconds(percentile(times.hydrated, 0.5))}`,
      holds: price / limit <= 1.25,
    });
  }
  return results;
}
