import type { Page } from '@playwright/test';
import { expect, phone, routeOnce, test } from '../support';

const results = (page: Page) => page.getByRole('region', { name: 'Results' });
const count = (page: Page) => results(page).getByRole('status').first();
const cards = (page: Page) => results(page).getByRole('article');
const searchBox = (page: Page) => page.getByRole('combobox', { name: 'Search properties' });
const chips = (page: Page) =>
  page.getByRole('list', { name: 'Applied filters' }).getByRole('button');
const searchCall = '**/rpc/search_page*';

test('a claim on the home page finds as many listings as it counts', async ({ page }) => {
  await page.goto('/home');
  await expect(page).toHaveURL('/');
  await expect(
    page.getByRole('region', { name: 'Featured Properties' }).getByRole('article'),
  ).toHaveCount(3);
  const claim = page.getByRole('link', { name: /24\/7 security/ });
  const promised = await claim.getByText(/\d+ properties/).innerText();
  await claim.click();
  await expect(count(page)).toHaveText(new RegExp(`^${promised}`));

  await page.getByRole('button', { name: 'Remove 24/7 security' }).click();
  await expect(page).toHaveURL('/properties');
  await expect(results(page)).toBeFocused();
});

test('filters and order narrow the results, survive a reload and reset', async ({ page }) => {
  await page.goto('/properties');
  await page.getByRole('radio', { name: 'For Sale' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Properties for sale in Ghana');
  await page.getByLabel('City').selectOption('Accra');
  await expect(page.getByRole('button', { name: 'Remove Accra' })).toBeVisible();
  await page.getByLabel('Maximum price').fill('2.5m');
  await page.getByRole('button', { name: 'Apply filters' }).click();
  await expect(page.getByRole('button', { name: 'Remove Up to GH₵2,500,000' })).toBeVisible();
  await page.getByLabel('Sort by').selectOption('Highest price');
  await expect(page).toHaveURL(
    '/properties?type=buy&location=accra&maxPrice=2500000&sort=price-desc',
  );

  await page.reload();
  await expect(page.getByLabel('Maximum price')).toHaveValue('2,500,000');
  await expect(cards(page).first()).toBeVisible();
  const shown = await cards(page).getByText(/^GH₵/).allInnerTexts();
  const prices = shown.map((price) => Number(price.replace(/[^\d.]/g, '')));
  expect(prices.length).toBeGreaterThan(1);
  expect(prices[0]).toBeLessThanOrEqual(2_500_000);
  expect(prices).toEqual(prices.toSorted((first, second) => second - first));

  await page.getByRole('button', { name: 'Reset' }).click();
  await expect(page).toHaveURL('/properties');
  await page.goBack();
  await expect(page.getByLabel('Maximum price')).toHaveValue('2,500,000');
});

test('every amenity can be asked for at once', async ({ page, site }) => {
  const { data: amenities } = await (await site.supabase()).from('amenities').select('slug');
  await page.goto(`/properties?amenities=${amenities.map(({ slug }) => slug).join()}`);
  await expect(chips(page).filter({ hasNotText: 'Clear' })).toHaveCount(amenities.length);
});

test('the next page starts at the top, and Back from a listing returns to its card', async ({
  page,
}) => {
  await page.goto('/properties');
  await page.getByRole('link', { name: 'Next page' }).click();
  await expect(count(page)).toContainText('showing 13–24');
  await expect(count(page)).toBeInViewport();
  await expect(results(page)).toBeFocused();

  // Anywhere on the card opens it, not only its title.
  await cards(page)
    .last()
    .click({ position: { x: 100, y: 100 } });
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await expect(page).toHaveURL('/properties?page=2');
  await expect(cards(page).last()).toBeInViewport();
});

test('a failed search empties the list, and a retry fills it', async ({ page, expectProblem }) => {
  expectProblem(/Failed to load resource.*search_page/);
  await page.goto('/properties');
  await page.route(searchCall, (route) => route.abort());
  await page.getByRole('radio', { name: 'Land' }).click();
  await expect(page.getByText(/^Error loading properties: The server could not/)).toBeVisible();
  await expect(cards(page)).toHaveCount(0);

  await page.unroute(searchCall);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(cards(page).first()).toContainText(/\d+ × \d+ ft/);
});

test('malformed parameters are ignored, and markup is searched as text', async ({ page }) => {
  await page.goto('/properties?type=castle&minPrice=abc&page=-1&sort=x&location=%00&amenities=,');
  await expect(count(page)).toContainText('showing 1–12');
  await expect(page.getByRole('list', { name: 'Applied filters' })).toBeHidden();

  await searchBox(page).fill('<xmp>zzzqqq</xmp> %');
  await page.keyboard.press('Enter');
  await expect(page.getByText('No listing here has all of “<xmp>zzzqqq</xmp> %”')).toBeVisible();
});

test('typed words are completed with a place, and become chips', async ({ page }) => {
  await page.goto('/');
  await searchBox(page).fill('2 bedroom spin');
  await expect(page.getByRole('option', { name: 'Spintex, Accra' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(searchBox(page)).toHaveAttribute('aria-expanded', 'false');
  await page.keyboard.press('ArrowDown');
  await expect(searchBox(page)).toHaveAttribute('aria-activedescendant', /./);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/properties?search=2+bedroom+Spintex%2C+Accra');
  await expect(chips(page)).toHaveText(['Remove 2 bedrooms', 'Remove Spintex']);
  await expect(cards(page).first()).toContainText('Spintex');

  await chips(page).first().click();
  await expect(page).toHaveURL('/properties?location=spintex');

  await searchBox(page).fill('land kum');
  await page.getByRole('listbox', { name: 'Places' }).getByRole('option').first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Land in Kumasi');
});

test('no results names the filter to relax, and keeps its promise', async ({ page }) => {
  await page.goto('/properties?search=house+for+sale+in+accra+under+5k');
  const relax = page.getByRole('button', { name: /^Drop “Up to GH₵5,000”/ });
  const promised = await relax.getByText(/\d+ properties/).innerText();
  await relax.click();
  await expect(count(page)).toHaveText(new RegExp(`^${promised}`));
});

test('a search that no one change helps offers its filters singly', async ({ page }) => {
  await page.goto('/properties?search=9+bedroom+villa+tamale+under+200&amenities=gym');
  await page.getByRole('button', { name: /^Keep only “Tamale”/ }).click();
  await expect(page).toHaveURL('/properties?location=tamale');
});

test('a search that is overtaken is aborted, and asked again on Back', async ({ page }) => {
  await page.goto('/properties');
  const isForRent = ({ search }: URL) => search.includes('rent') && search.includes('filters');
  await routeOnce(page, isForRent, () => undefined);
  const asked = page.waitForRequest((request) => isForRent(new URL(request.url())));
  await page.getByRole('radio', { name: 'For Rent' }).click();
  const overtaken = await asked;
  await page.getByRole('radio', { name: 'Land' }).click();
  await expect.poll(() => overtaken.failure()?.errorText).toBe('net::ERR_ABORTED');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Land in Ghana');

  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Properties for rent in Ghana');
});

test.describe('in Tema', () => {
  test.use({ geolocation: { latitude: 5.645, longitude: 0 }, permissions: ['geolocation'] });

  test('a radius finds the nearest listings, with their distances', async ({ page }) => {
    await page.goto('/properties');
    await page.getByLabel('Radius').selectOption('5 km');
    await expect(chips(page)).toHaveText(['Remove Within 5 km of the detected location']);
    await expect(cards(page).first()).toContainText(/Tema · [\d.]+\skm away/);
  });
});

test.describe('on a phone', () => {
  test.use(phone);

  test('the filters open in a sheet, which closes on the results', async ({ page }) => {
    await page.goto('/properties');
    await page.getByRole('button', { name: 'Filters' }).click();
    const sheet = page.getByRole('dialog', { name: 'Filters' });
    await sheet.getByRole('radio', { name: 'For Rent' }).click();
    await expect(sheet.getByRole('radio', { name: 'For Rent' })).toBeChecked();
    await sheet.getByLabel('Maximum price').fill('3k');
    await sheet.getByRole('button', { name: 'Show results' }).click();

    await expect(page).toHaveURL('/properties?type=rent&maxPrice=3000');
    await expect(page.getByRole('button', { name: 'Filters 2 applied' })).toBeFocused();
  });

  test('the filters make way on scrolling down, and come back', async ({ page }) => {
    await page.goto('/properties');
    const bar = page.getByRole('button', { name: 'Filters', exact: true });
    const floating = page.getByRole('button', { name: 'Show filters' });
    await expect(bar).toBeInViewport();
    await page.mouse.wheel(0, 900);
    await expect(floating).toBeVisible();
    await expect(bar).not.toBeInViewport();
    await page.mouse.wheel(0, -100);
    await expect(bar).toBeInViewport();

    await page.mouse.wheel(0, 300);
    await floating.click();
    await page.getByRole('dialog', { name: 'Filters' }).getByLabel('Close').click();
    await expect(bar).toBeFocused();
    await expect(bar).toBeInViewport();
  });

  test('the map joins the list, and stays through a reload', async ({ page }) => {
    await page.goto('/properties?type=rent');
    await page.getByRole('radio', { name: 'Map' }).click();
    await expect(page).toHaveURL('/properties?type=rent&view=map');
    await page.reload();
    await expect(page.getByRole('radio', { name: 'Map' })).toBeChecked();
    await expect(cards(page)).toHaveCount(12);
  });
});
