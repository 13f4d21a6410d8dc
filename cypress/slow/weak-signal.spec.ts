import type { Page } from '@playwright/test';
import { expect, phone, signIn, test as base } from '../support';
import { saleListing } from '../support/routes';
import { twoColours } from '../support/sample-pictures';
import { expectUsable, expectUsableAtEachWidth } from './support/expect-usable';
import { startReleasingSite, type ReleasingSite } from './support/releasing-site';
import { startSignal, type Signal } from './support/signal';

const test = base.extend<{ signal: Signal }, { ownSite: ReleasingSite }>({
  ownSite: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const site = await startReleasingSite();
      await use(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  site: ({ ownSite }, use) => use(ownSite),
  async signal({ ownSite }, use) {
    const signal = await startSignal(ownSite.url);
    await use(signal);
    signal.stop();
  },
  baseURL: ({ signal }, use) => use(signal.url),
});

// The tests share one site, whose releases the last of them change.
test.describe.configure({ mode: 'default' });
test.use({ ...phone, serviceWorkers: 'allow', contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ expectProblem }) =>
  expectProblem(/net::ERR_|WebSocket|did not load|Loading (CSS )?chunk|navigation preload/),
);

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const banner = (page: Page) => page.getByText('You are offline.');
const firstCard = (page: Page) => page.getByRole('article').getByRole('link').first();
const mount = (page: Page, app: string) => page.locator(`main [data-app="${app}"]`).first();

/** All that the worker holds, as addresses, with the text of what is not code or a picture. */
const kept = (page: Page) =>
  page.evaluate(async () => {
    const lines = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        const text = /frame|pages/.test(name) && (await (await cache.match(request))?.text());
        lines.push(`${name} ${request.url} ${[...request.headers]} ${text || ''}`);
      }
    }
    return lines.join('\n');
  });

/** Waits until the worker holds the page's code and these things. */
async function expectKept(page: Page, ...things: string[]) {
  const missing = async () => {
    const held = await kept(page);
    const code = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => (/\/releases\/.*\.(js|css)$/.test(name) ? name : [])),
    );
    return [...code, 'efie-frame', ...things].filter((thing) => !held.includes(thing));
  };
  await expect(page.getByRole('contentinfo').getByRole('textbox')).toBeAttached();
  await expect.poll(missing).toEqual([]);
}

/** With the browser's own cache emptied, whatever opens has come from the worker. */
async function lose(page: Page, signal: Signal, strength: 'none' | 'silent' = 'none') {
  signal.set(strength);
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('what a first visit showed opens offline, and the offline page covers the rest', async ({
  page,
  signal,
}) => {
  await page.goto('/properties?search=Accra');
  const title = await firstCard(page).innerText();
  await firstCard(page).click();
  await expect(heading(page)).toHaveText(title);
  const listing = page.url();
  const photo = page.getByRole('main').locator('img').first();
  const widthOfPhoto = () => photo.evaluate((image: HTMLImageElement) => image.naturalWidth);
  await expect.poll(widthOfPhoto).toBeGreaterThan(0);
  await expect(page.getByRole('heading', { name: /^Similar/ })).toBeAttached();
  const source = await photo.evaluate((image: HTMLImageElement) => image.currentSrc);
  await expectKept(page, '/search_page?', '/listing_page?', source);

  await test.step('it can be installed, and nothing was downloaded twice or ahead', async () => {
    const session = await page.context().newCDPSession(page);
    const { errors, data } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { icons, ...manifest } = JSON.parse(data);
    expect(manifest).toMatchObject({ name: 'Efie', start_url: '/', display: 'standalone' });
    const files = signal.requested.filter((path) => /^\/(releases|storage)\//.test(path));
    expect(files).toEqual([...new Set(files)]);
    expect(await kept(page)).not.toMatch(/efie-files \S+(console-page|login-page|calculator-page)/);
    for (const { src } of icons) expect((await page.request.get(src)).status()).toBe(200);
    await expect(page.locator('link[rel=canonical]')).toHaveCount(0);
  });

  await lose(page, signal);
  await page.goto(listing);
  await expect(heading(page)).toHaveText(title);
  await expect(banner(page)).toBeVisible();
  await expect.poll(widthOfPhoto).toBeGreaterThan(0);
  await page.goto('/properties?search=Accra');
  await expect(firstCard(page)).toHaveText(title);
  await expect(banner(page)).toBeVisible();
  await expectUsable(page);

  await page.goto('/properties/999999');
  await expect(heading(page)).toHaveText('No Internet Connection');
  await page.goto('/faq');
  await expect(heading(page)).toHaveText('No Internet Connection');
  await expect(page.getByRole('link', { name: 'Browse Properties' })).toBeVisible();
  await expectUsableAtEachWidth(page);
  await page.getByRole('button', { name: 'Retry Connection' }).click();
  await expect(page.getByText('There is still no connection.')).toBeVisible();

  signal.set('good');
  await expect(heading(page)).toHaveText('Knowledge Compendium');
  await expect(banner(page)).toHaveCount(0);
});

test("a hidden listing's photo is not shown from the copy", async ({
  page,
  site,
  expectProblem,
}) => {
  const { id: folder, client } = await site.confirmedUser({ role: 'landlord' });
  const path = `${folder}/front.webp`;
  const file = await twoColours(40, 30).webp().toBuffer();
  await client.storage.from('listing-photos').upload(path, file, { contentType: 'image/webp' });
  const made = client.from('properties').insert({ title: 'A sold house', status: 'Sold' });
  const { id } = (await made.select('id').single().throwOnError()).data;
  const row = { property_id: id, card_path: path, full_path: path, sort_order: 0 };
  await client.from('property_photos').insert(row).throwOnError();
  await page.goto(`/properties/${id}`);
  await expectKept(page, 'efie-pictures ');

  await client.from('properties').update({ status: 'Withdrawn' }).eq('id', id).throwOnError();
  await page.goto('/faq');
  // As it is five minutes later.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  expectProblem(/status of 404/);
  const show = (src: string) => Object.assign(new Image(), { src }).decode();
  await expect(
    page.evaluate(show, `/storage/v1/object/public/listing-photos/${path}`),
  ).rejects.toThrow();
  expect(await kept(page)).not.toMatch(/efie-pictures \S+front/);
});

test('a form keeps what was typed while the connection comes and goes', async ({
  page,
  context,
}) => {
  await page.goto('/contact');
  const message = page.getByRole('main').getByLabel('Message', { exact: true });
  await message.fill('Is there a water tank?');
  await expectKept(page);

  await context.setOffline(true);
  await expect(banner(page)).toBeVisible();
  await context.setOffline(false);
  await expect(banner(page)).toHaveCount(0);
  await expect(message).toHaveValue('Is there a water tank?');
});

test('nothing private is kept, and a lapsed login does not hold up a copy', async ({
  site,
  page,
  signal,
  expectProblem,
}) => {
  // To the server, which asks as a visitor, a draft does not exist.
  expectProblem(/404.*properties/, /401.*once/);
  const user = await site.confirmedUser({ role: 'landlord', full_name: 'Private Person' });
  const draft = { title: 'A secret draft', status: 'Draft' };
  const { data } = await user.client.from('properties').insert(draft).select('id').single();
  await page.goto('/faq');
  await expectKept(page);

  await signIn(page, user, '/dashboard/properties');
  await expect(page.getByRole('link', { name: draft.title })).toBeVisible();
  await page.goto(`/properties/${data.id}`);
  await expect(heading(page)).toHaveText(draft.title);
  await page.goto('/properties');
  const title = await firstCard(page).innerText();
  await firstCard(page).click();
  await expect(heading(page)).toHaveText(title);
  await expectKept(page, '/listing_page?');
  expect(await kept(page)).not.toMatch(RegExp(`secret draft|Private Person|${user.id}|Bearer`));

  await lose(page, signal);
  await page.evaluate(() => {
    const session = JSON.parse(localStorage.getItem('efie-session'));
    localStorage.setItem('efie-session', JSON.stringify({ ...session, expires_at: 1 }));
  });
  const renewals = [];
  page.on('request', (request) => request.url().includes('/token') && renewals.push(request));
  await page.reload();
  await expect(heading(page)).toHaveText(title);
  await expect(banner(page)).toBeVisible();
  expect(renewals).toEqual([]);

  signal.set('good');
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Refresh' }).click(),
  ]);
  await expectKept(page, 'efie-pictures ');
  // The page that stays on screen may be kept again, as a visitor's.
  await page.goto('/faq');
  await expectKept(page, '/search_page?', '/listing_page?');
  await page.getByRole('banner').getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect.poll(() => kept(page)).not.toMatch(/efie-pictures |efie-pages (?!\S+faq_page)/);

  await test.step('a mailed link, which works once, is requested once', async () => {
    await page.goto('/auth/v1/health?once');
    expect(signal.requested.filter((path) => path.endsWith('?once'))).toHaveLength(1);
  });
});

test('a preview is never kept', async ({ page, site }) => {
  const { app, release } = await site.publishVariant('mortgage', 'previewed');
  await signIn(page, 'admin', `/preview/${app}/${release}`);
  await expectKept(page);
  await expectUsable(page);
  await page.getByRole('button', { name: 'Start preview' }).click();
  await expect(page.getByRole('button', { name: 'Exit preview' })).toBeVisible();
  await page.goto('/mortgage');
  await expect(mount(page, app)).toHaveAttribute('data-release', release);
  await expect.poll(() => kept(page)).not.toContain('efie-frame');

  await page.getByRole('button', { name: 'Exit preview' }).click();
  await expect(page.getByRole('button', { name: 'Exit preview' })).toHaveCount(0);
  await expectKept(page);
  expect(await kept(page)).not.toContain(release);
});

test('a rolled-back release, and its worker, are left as soon as the network answers', async ({
  site,
  page,
  signal,
}) => {
  const { address, title } = await saleListing(site);
  const bad = await site.publishVariant('marketplace', 'bad');
  const marker = ';// Other bytes make another worker.';
  const badShell = await site.publishVariant('shell', 'bad', {
    text: (text, file) => (file === 'service-worker.js' ? text + marker : text),
  });
  await site.releases.promote(bad);
  await site.releases.promote(badShell);
  await page.goto(address);
  await expectKept(page, '/listing_page?', bad.release);

  await lose(page, signal, 'silent');
  await site.releases.rollback('marketplace');
  await site.releases.rollback('shell');
  await page.goto(address, { waitUntil: 'commit' });
  await expect(heading(page)).toHaveText(title);
  await expect(mount(page, 'marketplace')).toHaveAttribute('data-release', bad.release);

  const nextWorker = page.context().waitForEvent('serviceworker', { timeout: 60_000 });
  signal.set('good');
  const { release } = site.originals.marketplace;
  await expect(mount(page, 'marketplace')).toHaveAttribute('data-release', release);
  await nextWorker;
  await expectKept(page, '/listing_page?');
  expect(await kept(page)).not.toContain('-bad');
});
