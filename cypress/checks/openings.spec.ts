import { releaseUrl } from '@efie/contract/core';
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

/** The heading and the first picture, and where the first of the two is. */
const topOf = (part) =>
  part.evaluate(async (element) => {
    await document.fonts.ready;
    const [heading, picture] = ['h1', 'img'].map((tag) => element.querySelector(tag));
    const { x, y } = (picture ?? heading).getBoundingClientRect();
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

test("an opening's stylesheet that hangs does not hold up the shell", async ({ page, site }) => {
  const mortgage = (await site.registry()).remotes.find(({ app }) => app === 'mortgage');
  await breakFiles(page, 'hung', [releaseUrl(mortgage, 'styles.')]);
  await page.goto('/mortgage', { waitUntil: 'commit' });

  await page.getByRole('banner').getByRole('link', { name: 'Efie', exact: true }).click();
  await expectPageOf(page, 'marketplace');
  await expect(openingOf(page)).toHaveCount(0);
});
