import type { Page } from '@playwright/test';
import { addressOf, landingPages } from '../../support/first-content';
import { percentile, seconds, type Result } from '../result';
import type { Stage } from './stage';

// What Lighthouse applies when it slows a real load. The latency stands in for the handshakes too.
const slowNetwork = {
  offline: false,
  latency: 562.5,
  downloadThroughput: (1474.56 * 1024) / 8,
  uploadThroughput: (675 * 1024) / 8,
};

/** Runs in the page. The opening has no `main`, so a heading in one was drawn by the page's code. */
function noteMoments() {
  const moments = { largestPaint: NaN, usable: NaN };
  Reflect.set(self, 'moments', moments);
  new PerformanceObserver((list) => {
    moments.largestPaint = list.getEntries().at(-1)?.startTime ?? NaN;
  }).observe({ type: 'largest-contentful-paint' });
  new MutationObserver((_changes, observer) => {
    if (!document.querySelector('main h1')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (moments.usable = performance.now())));
  }).observe(document, { childList: true, subtree: true });
}

async function arrive(page: Page, address: string) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', slowNetwork);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(noteMoments);
  await page.goto(address, { waitUntil: 'networkidle' });
  await page.locator('main h1').waitFor();
  return page.evaluate<Record<'largestPaint' | 'usable', number>>('moments');
}

/** Lighthouse only simulates a slow phone, and does not say when an opening becomes the page. */
export async function measureArrival({ site, listingPath, onNewPhone }: Stage, runs: number) {
  const results: Result[] = [];
  for (const landingPage of landingPages) {
    const address = addressOf(landingPage, site.url, listingPath);
    const visits = [];
    while (visits.length < runs) visits.push(await onNewPhone((page) => arrive(page, address)));

    const moments = [visits.map((each) => each.largestPaint), visits.map((each) => each.usable)];
    results.push({
      measure: `Really slowed: LCP; controls work, ${landingPage.name}`,
      target: '',
      figure: moments.map((times) => seconds(percentile(times, 0.5))).join('; '),
    });
  }
  return results;
}
