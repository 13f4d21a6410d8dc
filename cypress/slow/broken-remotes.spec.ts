import { releaseUrl } from '@efie/contract/core';
import { expect, test } from '../support';
import { breakFiles, tamperingTookEffect } from '../support/break-files';
import { liveRelease, openFromHeader, remotePages, reportsAbout } from '../support/containment';
import { expectPageOf, failureNotices, mountOf, saleListing } from '../support/routes';
import { throwInRender } from './support/throwing-release';

const deadline = 5000;
const notLoaded = 'could not be loaded';

const everyFile =
  (fault) =>
  (page, { app }) =>
    breakFiles(page, fault, [`/releases/${app}/`]);
const tamperWith = (fileOf) => (page, release, module) =>
  breakFiles(page, 'tampered', [releaseUrl(release, fileOf(release.modules[module], release))]);

const faults = [
  { name: 'a 404', cause: everyFile('missing'), reason: notLoaded },
  { name: 'a hang', cause: everyFile('hung'), reason: 'taking too long', hangs: true },
  { name: 'HTML in place of script', cause: everyFile('html'), reason: notLoaded },
  {
    name: 'a tampered chunk',
    cause: tamperWith((files) => files.findLast((file) => file.endsWith('.js'))),
    reason: notLoaded,
  },
  { name: 'a throw in render', cause: throwInRender, reason: 'Something went wrong' },
];

// One loader checks every kind of file, so these are tried on one remote.
const otherTampering = [
  { name: 'a tampered entry', cause: tamperWith((_, { entry }) => entry[0]), hangs: false },
  {
    name: 'a tampered stylesheet',
    cause: tamperWith((files) => files.find((file) => file.endsWith('.css'))),
  },
];

// Two remotes break while the other two work, which halves the page loads. Partners change from
// fault to fault, so that each remote is seen working while each other one is broken.
const pairings = [
  ['marketplace', 'mortgage', 'account', 'content'],
  ['account', 'marketplace', 'content', 'mortgage'],
  ['content', 'marketplace', 'mortgage', 'account'],
] as const;

const tryAgain = (place) => place.getByRole('button', { name: 'Try again' });
const loading = (page) => page.getByRole('status').filter({ hasText: 'Loading the page' });
const asked = (page, app) =>
  page.locator(`script[src^="/releases/${app}/"]`).first().waitFor({ state: 'attached' });

for (const [index, { name, cause, reason, hangs }] of faults.entries()) {
  const [a, b, c, d] = pairings[index % pairings.length];

  for (const { broken, working } of [
    { broken: [a, b], working: [c, d] },
    { broken: [c, d], working: [a, b] },
  ]) {
    test(`${name} in ${broken.join(' and ')} costs only their pages, and each recovers`, async ({
      page,
      site,
      expectProblem,
    }) => {
      async function expectNotice(app) {
        if (hangs) {
          await expect(mountOf(page, app).getByText(/Loading the page|unavailable/)).toBeAttached();
          await page.clock.fastForward(deadline);
        }
        const notice = mountOf(page, app).getByRole('alert');
        await expect(notice).toContainText(new RegExp(`This page is unavailable.*${reason}`));
      }

      const repair = {};
      for (const app of broken) {
        expectProblem(reportsAbout(app));
        const release = await liveRelease(site, app);
        const { module } = release.routes.find(({ path }) => path === remotePages[app].path);
        repair[app] = await cause(page, release, module);
      }
      let documents = 0;
      page.on('request', (request) => (documents += Number(request.isNavigationRequest())));
      if (hangs) await page.clock.install();
      await page.goto('/admin/releases');

      for (const [turn, app] of broken.entries()) {
        await openFromHeader(page, app);
        await expectNotice(app);
        await openFromHeader(page, working[turn]);
        await expectPageOf(page, working[turn]);
      }
      for (const app of broken) {
        await openFromHeader(page, app);
        await expectNotice(app);
        await repair[app]();
        await tryAgain(mountOf(page, app)).click();
        await expectPageOf(page, app);
      }
      expect(documents, 'no reload was needed').toBe(1);
      expect(await tamperingTookEffect(page)).toBe(false);
    });
  }
}

for (const { name, cause, hangs } of [...faults, ...otherTampering]) {
  test(`${name} in mortgage costs a listing only its widgets, which recover`, async ({
    page,
    site,
    expectProblem,
  }) => {
    expectProblem(reportsAbout('mortgage'));
    const { address, title } = await saleListing(site);
    const release = await liveRelease(site, 'mortgage');
    const { module } = release.widgets.find(({ slot }) => slot === 'listing.finance@1');
    const repair = await cause(page, release, module);
    if (hangs) await page.clock.install();

    // Not as the first page, whose widgets the server has drawn.
    await page.goto('/properties?type=buy&search=East+Legon&sort=price-asc');
    await page.locator(`a[href="${address}"]`).click();
    if (hangs) {
      await asked(page, 'mortgage');
      await page.clock.fastForward(deadline);
    }
    const estimate = mountOf(page, 'mortgage').filter({ hasText: 'Mortgage estimate' });
    const buy = mountOf(page, 'mortgage').filter({ hasText: /^Buy/ });
    await expect(estimate.getByRole('alert')).toContainText(/estimate is unavailable/i);
    await expect(buy).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    // Buy goes with the estimate, unless the fault is in a file that only the estimate needs.
    await expect(failureNotices(page)).toHaveCount(1 + (await buy.getByRole('alert').count()));

    await repair();
    await tryAgain(estimate).click();
    await expect(estimate).toContainText(/GH₵\s?\d/);
    // The estimate's retry may bring Buy back too, so its own is pressed only if it is still there.
    await tryAgain(buy).evaluateAll((all: HTMLElement[]) => all.forEach((each) => each.click()));
    await expect(buy.getByRole('button', { name: 'Buy' })).toBeVisible();
    await expect(failureNotices(page)).toHaveCount(0);
    expect(await tamperingTookEffect(page)).toBe(false);
  });
}

test('a hung page says so after five seconds, and no sooner', async ({ page }) => {
  await breakFiles(page, 'hung', ['/releases/mortgage/']);
  await page.clock.install({ time: '2030-01-01' });
  await page.clock.pauseAt('2030-01-02');

  await page.goto('/admin/releases', { waitUntil: 'commit' });
  const login = page.getByRole('main').getByLabel('Email');
  await expect.poll(() => page.clock.runFor(100).then(() => login.isVisible())).toBe(true);
  await page
    .getByRole('banner')
    .getByRole('link', { name: 'Mortgage' })
    .dispatchEvent('click', { button: 0 });
  await expect(loading(page)).toBeAttached();
  await asked(page, 'mortgage');
  await page.clock.runFor(deadline - 1);
  await expect(loading(page)).toBeVisible();
  await expect(failureNotices(page)).toHaveCount(0);
  await page.clock.runFor(1);
  await expect(failureNotices(page)).toHaveCount(1);
});

test('a page whose code is lost can still be read, keeps its form out of the address, and recovers', async ({
  page,
  expectProblem,
}) => {
  expectProblem(reportsAbout('marketplace'));
  const repair = await breakFiles(page, 'missing', ['/releases/marketplace/']);
  await page.goto('/contact');
  const main = page.getByRole('main');
  await expect(failureNotices(page)).toContainText('Part of this page is unavailable');
  await main.getByLabel('Name').fill('Sample Visitor');
  await main.getByRole('button', { name: 'Send Message' }).click();
  await expect(page.getByText('Still loading')).toBeVisible();
  await expect(page).toHaveURL('/contact');

  repair();
  await tryAgain(main).click();
  await expect(main.locator('[data-waiting]')).toHaveCount(0);
  await expect(main.getByLabel('Name')).toHaveValue('Sample Visitor');
});

test('a widget whose code is lost keeps its figures, and says so only if it has buttons', async ({
  page,
  site,
  expectProblem,
}) => {
  expectProblem(reportsAbout('mortgage'));
  await breakFiles(page, 'missing', ['/releases/mortgage/']);
  await page.goto((await saleListing(site)).address);
  const estimate = page.getByRole('region', { name: 'Mortgage estimate' });
  await page.getByRole('button', { name: 'Buy' }).scrollIntoViewIfNeeded();
  await expect(failureNotices(page)).toContainText('Buy is unavailable');
  await estimate.scrollIntoViewIfNeeded();
  await expect(page.getByText('Mortgage estimate is unavailable')).toBeAttached();

  await expect(failureNotices(page)).toHaveCount(1);
  await expect(estimate).toContainText(/GH₵\d/);
});

for (const [part, extension] of Object.entries({ script: '.js', stylesheet: '.css' })) {
  test(`a tampered Leaflet ${part} is refused, and costs only the map`, async ({
    page,
    request,
    site,
    expectProblem,
  }) => {
    expectProblem(reportsAbout('marketplace'));
    const { address, title } = await saleListing(site);
    const release = await liveRelease(site, 'marketplace');
    const leaflet = [];
    for (const file of Object.keys(release.files).filter((file) => file.endsWith(extension))) {
      const url = releaseUrl(release, file);
      if ((await (await request.get(url)).text()).includes('leaflet-tile-loaded'))
        leaflet.push(url);
    }
    // Each of the app's maps has its own copy of the stylesheet.
    expect(leaflet).not.toEqual([]);
    const repair = await breakFiles(page, 'tampered', leaflet);

    await page.goto(address);
    await page.getByRole('heading', { name: 'Location' }).scrollIntoViewIfNeeded();
    const notice = page.getByRole('alert').filter({ hasText: /map/i });
    await expect(notice).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);

    repair();
    await notice.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('.leaflet-marker-icon')).toBeVisible();
    await expect(page.locator('.leaflet-map-pane')).toHaveCSS('position', 'absolute');
    await expect(failureNotices(page)).toHaveCount(0);
    expect(await tamperingTookEffect(page)).toBe(false);
  });
}
