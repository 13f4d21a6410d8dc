import { expect, phone, test } from '../support';
import { breakFiles } from '../support/break-files';
import { expectPageOf, saleListing } from '../support/routes';

const openingOf = (page) => page.locator('#efie-opening');

/** Holds back every release's script until the function that this gives is called. */
async function holdCode(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/\/releases\/.*\.js$/, (route) => released.then(() => route.continue()));
  return release;
}

/** The heading and the first picture, and where that is, or else the calculator's facts. */
const topOf = (part) =>
  part.evaluate(async (element) => {
    await document.fonts.ready;
    const [heading, picture] = ['h1', 'img'].map((tag) => element.querySelector(tag));
    const { x, y } = (picture ?? element.querySelector('dl')).getBoundingClientRect();
    return { heading: heading.textContent, picture: picture?.src, x, y };
  });

test.use(phone);

for (const [name, app, path] of [
  ['home', 'marketplace', '/'],
  ['results', 'marketplace', '/properties?sort=price-desc'],
  ['listing', 'marketplace'],
  ['calculator', 'mortgage', '/mortgage'],
]) {
  test(`the ${name} page opens before its code arrives, and then holds still`, async ({
    page,
    site,
  }) => {
    const releaseCode = await holdCode(page);
    await page.goto(path ?? (await saleListing(site)).address, { waitUntil: 'commit' });
    await expect(openingOf(page).locator('h1')).toBeVisible();
    await expect(openingOf(page)).toContainText('Efie');
    const before = await topOf(openingOf(page));

    releaseCode();
    await expectPageOf(page, app);
    await expect(openingOf(page)).toHaveCount(0);
    expect(await topOf(page.getByRole('main'))).toEqual(before);
  });
}

test('a picture that fails leaves its frame empty', async ({ page, site, expectProblem }) => {
  expectProblem(/404/);
  await holdCode(page);
  await breakFiles(page, 'missing', ['/storage/']);
  await page.goto((await saleListing(site)).address, { waitUntil: 'commit' });

  await expect(openingOf(page).locator('h1')).toBeVisible();
  await expect(openingOf(page).locator('img')).toHaveCount(0);
});

test('a remote that hangs does not hold up the shell, and the opening leaves with its page', async ({
  page,
}) => {
  await breakFiles(page, 'hung', ['/releases/mortgage/', '/releases/marketplace/']);
  // Time is let through only until the shell runs, or the five-second notice would remove it too.
  await page.clock.install({ time: '2030-01-01' });
  await page.clock.pauseAt('2030-01-02');
  await page.goto('/mortgage', { waitUntil: 'commit' });
  const home = page.getByRole('banner').getByRole('link', { name: 'Efie', exact: true });
  await expect.poll(() => page.clock.runFor(300).then(() => home.isVisible())).toBe(true);
  await expect(openingOf(page)).toBeAttached();

  await home.dispatchEvent('click', { button: 0 });

  await expect(page).toHaveURL('/');
  await expect(openingOf(page)).toHaveCount(0);
});

test('a page whose start script is lost says so in the end', async ({ page, expectProblem }) => {
  expectProblem(/404/);
  await breakFiles(page, 'missing', ['/_site/start.js']);
  await page.goto('/');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.evaluate(() => document.getAnimations().forEach((wait) => wait.finish()));
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
});
