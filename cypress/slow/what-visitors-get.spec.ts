import { previewLink, releaseUrl } from '@efie/contract/core';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test as base } from '../support';
import { breakFiles } from '../support/break-files';
import { openFromHeader, reportsAbout } from '../support/containment';
import { hydrated } from '../support/hydration';
import { expectPageOf, failureNotices, mountOf, saleListing } from '../support/routes';
import { sampleCredentials } from '../support/sample-accounts';
import { logIn, signIn } from '../support/sign-in';
import { expectUsable } from './support/expect-usable';
import { startReleasingSite, type ReleasingSite } from './support/releasing-site';

let site: ReleasingSite;
// The fixture is also read for `beforeAll`, when there is no site yet.
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
const test = base.extend({ baseURL: ({}, use) => use(site?.url) });

test.describe.configure({ mode: 'default' });
// Without motion, contrast is never measured in the middle of a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } });
base.beforeAll(async () => {
  site = await startReleasingSite();
});
base.afterEach(() => site.restore('shell', 'mortgage'));
base.afterAll(() => site.stop());

async function expectMortgage(page, { release }) {
  const mount = mountOf(page, 'mortgage').filter({ hasText: /GH₵\s?\d/ });
  // A widget's code is fetched on sight.
  await expect(() => mount.scrollIntoViewIfNeeded()).toPass();
  await expect(mount).toHaveAttribute('data-release', release);
}
const shellOf = (page) => page.locator('script[src^="/releases/shell/"]').first();
const cookieNames = async (page) => (await page.context().cookies()).map(({ name }) => name);

async function promoteVariant(app, label, edits?) {
  const variant = await site.publishVariant(app, label, edits);
  await site.releases.promote(variant);
  return variant;
}

test('a visitor stays on their side of a canary, and loses its cookie when it ends', async ({
  page,
}) => {
  const canary = await site.publishVariant('mortgage', 'canary');
  await site.releases.canary(canary, 50);

  const seen = new Set();
  while (seen.size < 2) {
    await page.context().clearCookies();
    await page.goto('/mortgage');
    const release = await mountOf(page, 'mortgage').getAttribute('data-release');
    if (seen.has(release)) continue;
    seen.add(release);
    await page.reload();
    await expectMortgage(page, { release });
  }
  expect(seen).toEqual(new Set([canary.release, site.originals.mortgage.release]));

  await site.releases.endCanary('mortgage');
  await page.goto('/cookies');
  await expect(page.getByRole('main')).toContainText(/efie-canary.*efie-preview/);
  expect(await cookieNames(page)).toEqual([]);
});

test('a preview needs the rights and a confirmation, and shows in one browser until it is left', async ({
  page,
  otherPage,
  expectProblem,
}) => {
  expectProblem(/403.*_preview\/marketplace/);
  const next = await site.publishVariant('mortgage', 'preview');
  const banner = page.getByRole('complementary', { name: 'Preview' });

  await page.goto(previewLink(site.originals.marketplace));
  await logIn(page, sampleCredentials('mortgage-owner'));
  await expect(page.getByText('You do not have the right to release this app.')).toBeVisible();

  await page.goto(previewLink(next));
  const start = page.getByRole('button', { name: 'Start preview' });
  await expect(start).toBeVisible();
  expect(await cookieNames(page)).not.toContain('efie-preview');
  await start.click();
  await expectMortgage(page, next);
  await expect(banner).toContainText(`Preview of mortgage ${next.release}`);

  const { address } = await saleListing(site);
  await otherPage.goto(address);
  await expectMortgage(otherPage, site.originals.mortgage);

  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(address);
  await expectMortgage(page, next);
  await expectUsable(page);
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();
  await expect(banner).toBeInViewport();

  await banner.getByRole('button', { name: 'Exit preview' }).click();
  await expectMortgage(page, site.originals.mortgage);
  await expect(page).toHaveURL(address);
  await expect(banner).toHaveCount(0);

  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto(previewLink(next));
  await start.click();
  await expect(banner).toBeVisible();
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(banner).toHaveCount(0);
  expect(await cookieNames(page)).not.toContain('efie-preview');
});

test('a switched-off app loses its menu entries, links and widgets, and its pages say so', async ({
  page,
  expectProblem,
}) => {
  expectProblem(/status of 503.*\/mortgage/);
  const { address, title } = await saleListing(site);
  const links = page.locator('a[href^="/mortgage"]');
  await site.releases.disable('mortgage');

  await page.goto(address);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  await expect(links.or(mountOf(page, 'mortgage'))).toHaveCount(0);

  expect((await page.goto('/mortgage')).status()).toBe(503);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('temporarily unavailable');
  await expectUsable(page);

  await site.releases.enable('mortgage');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expectPageOf(page, 'mortgage');
  await expect(links.first()).toBeVisible();
});

test('a release that is lost from the store gives way to the previous one, and the console counts it', async ({
  page,
  expectProblem,
}) => {
  expectProblem(reportsAbout('mortgage'));
  const lost = await promoteVariant('mortgage', 'lost');
  await rm(join(site.root, lost.app, lost.release, lost.entry[0]));

  for (const address of ['/mortgage', (await saleListing(site)).address]) {
    const reported = page.waitForRequest(
      (request) => request.url().endsWith('/_reports') && /not-loaded/.test(request.postData()),
    );
    await page.goto(address);
    await expectMortgage(page, site.originals.mortgage);
    await expect(failureNotices(page)).toHaveCount(0);
    await reported;
  }

  await signIn(page, 'mortgage-owner');
  await expect(async () => {
    await page.goto('/admin/releases/apps/mortgage');
    await expect(page.getByRole('main')).toContainText(lost.release);
    expect(await page.getByRole('main').textContent()).toContain(lost.entry[0]);
  }).toPass();
});

test('a release whose server code hangs costs a listing nothing, and its page is drawn by the browser', async ({
  page,
  browser,
}) => {
  const { address, title } = await saleListing(site);
  const looping = await promoteVariant('mortgage', 'looping', {
    files: { 'server.cjs': 'for (;;);' },
  });

  const html = await (await page.request.get(address)).text();
  expect(html).toContain(`>${title}</h1>`);
  expect(html).toContain('data-reserved="240"></div>');
  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(site.url + address);
  const note = await plain
    .locator('main [data-reserved]:empty')
    .first()
    .evaluate((space) => getComputedStyle(space, '::before').content);
  expect(note).toContain('needs JavaScript');
  await plain.close();
  for (const each of [address, '/mortgage']) {
    await page.goto(each);
    await expectMortgage(page, looping);
  }
});

test('a release that hangs gives way too', async ({ page }) => {
  const hung = await promoteVariant('mortgage', 'hung');
  await breakFiles(page, 'hung', [releaseUrl(hung)]);
  await page.clock.install();

  await page.goto('/mortgage', { waitUntil: 'commit' });
  await page
    .locator(`script[src^="${releaseUrl(hung)}"]`)
    .first()
    .waitFor({ state: 'attached' });
  await page.clock.fastForward(5000);
  await expectMortgage(page, site.originals.mortgage);
});

test('an open tab never falls back to a release that was rolled back after it opened', async ({
  page,
  expectProblem,
}) => {
  expectProblem(reportsAbout('mortgage'));
  const withdrawn = await promoteVariant('mortgage', 'withdrawn');
  const broken = await promoteVariant('mortgage', 'broken');
  await breakFiles(page, 'missing', [releaseUrl(broken)]);
  await page.goto('/faq');
  await expectPageOf(page, 'content');

  await site.releases.rollback('mortgage');
  expect((await site.releases.rollback('mortgage')).live.rolledBack).toContain(withdrawn.release);
  await openFromHeader(page, 'mortgage');
  await expectMortgage(page, site.originals.mortgage);
});

test('a shell that does not load gives way to the previous one, and two that do not are explained', async ({
  page,
  expectProblem,
}) => {
  expectProblem(reportsAbout('shell'));
  const broken = await promoteVariant('shell', 'broken');
  await breakFiles(page, 'missing', [releaseUrl(broken)]);

  await page.goto('/mortgage?amount=500000', { waitUntil: 'commit' });
  await expect(shellOf(page)).toHaveAttribute('src', new RegExp(releaseUrl(site.originals.shell)));
  await hydrated(page);
  await expectPageOf(page, 'mortgage');
  await expect(page).toHaveURL(/\/mortgage\?amount=500000$/);

  await breakFiles(page, 'missing', ['/releases/shell/']);
  await page.reload({ waitUntil: 'commit' });
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
});
