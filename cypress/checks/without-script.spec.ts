import { expect, phone, test } from '../support';
import { destinations, saleListing } from '../support/routes';
import { field } from '../support/sign-in';

test.use({ ...phone, javaScriptEnabled: false });

const button = (within, name) => within.getByRole('button', { name, exact: true });
const prices = async (page) =>
  (await page.locator('article p > strong').allTextContents()).map((text) =>
    Number(text.replace(/\D/g, '')),
  );
const needsScript = (page) =>
  page.locator('p, [role=note]').filter({ hasText: 'needs JavaScript', visible: true });

test('a visitor searches, filters, sorts and pages', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('combobox').fill('Accra');
  await button(page, 'Search').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Properties in Accra');

  await page.getByRole('button', { name: 'Filters' }).click();
  const sheet = page.getByRole('region', { name: 'Filters' });
  await sheet.getByRole('radio', { name: 'For Sale' }).check();
  await sheet.getByLabel('Minimum price').fill('100k');
  await button(sheet, 'Apply filters').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Properties for sale in Accra');

  await page.getByLabel('Sort by').selectOption('price-asc');
  await button(page, 'Sort').click();
  await expect(page).toHaveURL(/sort=price-asc/);
  const first = await prices(page);
  await page.getByRole('link', { name: 'Next page' }).click();
  await expect(page).toHaveURL(/page=2/);
  const both = [...first, ...(await prices(page))];
  expect(both.length).toBeGreaterThan(first.length);
  expect(both).toEqual(both.toSorted((one, other) => one - other));
  expect(both[0]).toBeGreaterThanOrEqual(100_000);

  await page.getByRole('link', { name: 'Remove For Sale' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Properties in Accra');
});

test('every amenity that is ticked counts', async ({ page }) => {
  await page.goto('/properties');
  await page.getByRole('button', { name: 'Filters' }).click();
  const sheet = page.getByRole('region', { name: 'Filters' });
  await sheet.getByText('Amenities').click();
  for (const box of (await sheet.getByRole('checkbox').all()).slice(0, 2)) await box.check();
  await button(sheet, 'Apply filters').click();

  await expect(page.getByRole('list', { name: 'Applied filters' }).getByRole('link')).toHaveCount(
    2,
  );
});

test('a listing has its photos, its costs and its lister, and says what needs script', async ({
  page,
  site,
}) => {
  await page.goto((await saleListing(site)).address);
  await expect(page.getByRole('region', { name: 'Mortgage estimate' })).toContainText(
    /GH₵[\d,.]+ a month/,
  );
  const bar = page.getByRole('group', { name: 'Contact the lister' });
  await expect(bar.getByRole('link', { name: 'Call' })).toHaveAttribute('href', /^tel:/);
  await expect(bar.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute('href', /wa\.me/);

  const all = page.getByRole('button', { name: /View \d+ photos/ });
  await all.click();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(
    Number(/\d+/.exec(await all.textContent())),
  );
  await button(page.getByRole('dialog'), 'Close').click();

  // The map, the reviews and the newsletter.
  await expect(needsScript(page)).toHaveCount(3);
  await button(page, 'Share').click();
  await expect(needsScript(page)).toHaveCount(4);
  await expect(page.locator('[data-loading]:visible')).toHaveCount(0);
});

test('the menu leads to the calculator, the questions and the agents, which all work', async ({
  page,
}) => {
  async function follow(name) {
    await button(page, 'Menu').click();
    await page.getByRole('banner').getByRole('link', { name, exact: true }).click();
  }
  await page.goto('/blog');
  await follow('Mortgage');
  await field(page, 'Property value').fill('abc');
  await button(page, 'Calculate').click();
  await page.getByRole('link', { name: 'the marked field' }).click();
  await expect(field(page, 'Property value')).toBeInViewport();
  await field(page, 'Property value').fill('400k');
  await button(page, 'Calculate').click();
  await expect(page.getByText('Monthly payment')).toContainText('GH₵8,233.09');
  await expect(page.getByText('Monthly payment')).toBeInViewport();

  await follow('FAQ');
  await page.getByRole('searchbox').fill('rent advance');
  await button(page, 'Search').click();
  await expect(page.locator('details[open]').first()).toContainText(/advance/i);

  await follow('Agents');
  await page.getByRole('link', { name: 'Load More' }).click();
  await expect(page.getByRole('article')).toHaveCount(12);
  await expect(page.getByRole('article').nth(6)).toBeInViewport();
  await page.getByLabel('Sort by').selectOption('name');
  await button(page, 'Search').click();
  await expect(page.getByRole('article')).toHaveCount(6);
  const names = await page
    .getByRole('article')
    .getByRole('heading', { name: /^\w/ })
    .allTextContents();
  expect(names).toEqual(names.toSorted((one, other) => one.localeCompare(other)));
});

test('no form on any page can put anything personal in an address', async ({ page, site }) => {
  const sent = new Set();
  for (const { address } of await destinations(site)) {
    await page.goto(address);
    await expect(
      page.getByRole('main').getByText(/\w/).filter({ visible: true }).first(),
      address,
    ).toBeVisible();
    const fields = page.locator('form:not([method=post]) [name]');
    for (const name of await fields.evaluateAll((all) => all.map((each) => each.name)))
      sent.add(name);
  }
  expect([...sent].sort().join(' ')).toBe(
    'amenities amount category city currency downPayment expertise furnishing homeInsurance location maxAdvance maxBaths maxBeds maxCash maxPrice ' +
      'minBaths minBeds minPrice near propertyTax propertyType radius rate search sort term terms type',
  );
});
