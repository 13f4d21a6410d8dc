import type { Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { expect, phone, test } from '../support';

const mapOf = (page: Page) => page.getByRole('region', { name: 'Map of the results' });
const clusters = (page: Page) => mapOf(page).getByRole('button', { name: /^\d+ properties$/ });
const prices = (page: Page) => mapOf(page).getByRole('button', { name: /^GH₵/ });
const markerNames = (page: Page) =>
  clusters(page)
    .or(prices(page))
    .evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel).sort());

test('a cluster zooms in, and "Search this area" goes into the address', async ({ page }) => {
  // Other tests publish and remove cheaper rentals, which would change the markers meanwhile.
  await page.goto('/properties?view=map&type=rent&minPrice=2000');
  const searchArea = page.getByRole('button', { name: 'Search this area' });
  await expect(clusters(page).last()).toBeVisible();
  await expect(searchArea).toBeHidden();

  await clusters(page).last().click();
  await searchArea.click();
  await expect(page).toHaveURL(/bounds=-?\d/);
  await expect(page).toHaveURL(/type=rent/);
  await expect(searchArea).toBeHidden();
  await expect(mapOf(page).locator('[aria-busy="true"]')).toHaveCount(0);

  const shown = await markerNames(page);
  expect(shown.length).toBeGreaterThan(1);
  await page.reload();
  await expect.poll(() => markerNames(page)).toEqual(shown);
});

test('without tiles there is a note, and the keyboard opens a card', async ({
  page,
  expectProblem,
}) => {
  expectProblem(/Failed to load resource.*\/\d+\/\d+\/\d+\./);
  await page.route(/\/\d+\/\d+\/\d+\.\w+$/, (route) => route.abort());
  await page.goto('/properties?view=map&location=east-legon');
  await expect(page.getByText('The street map is not available, but the markers')).toBeVisible();
  await expect(mapOf(page).getByRole('button', { name: 'Zoom in' })).toBeVisible();

  const marker = prices(page).first();
  const name = await marker.getAttribute('aria-label');
  await marker.press('Space');
  const card = page.getByRole('dialog', { name: '1 property here' });
  await expect(card).toBeFocused();
  expect(name).toContain(await card.getByRole('link').innerText());
  await page.keyboard.press('Escape');
  await expect(marker).toBeFocused();

  await page.keyboard.press('Enter');
  await card.getByRole('link').click();
  await expect(page).toHaveURL(/\/properties\/\d+$/);
});

test('markers that fail to load can be retried', async ({ page, expectProblem }) => {
  expectProblem(/Failed to load resource.*map_markers/);
  await page.route(/map_markers/, (route) => route.fulfill({ status: 500, json: {} }));
  await page.goto('/properties?view=map');
  await expect(page.getByText('The markers could not be loaded.')).toBeVisible();
  await page.unroute(/map_markers/);
  await mapOf(page).getByRole('button', { name: 'Try again' }).click();
  await expect(clusters(page).first()).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(phone);

  test('Back returns to the same view of the map, with its card open', async ({ page }) => {
    await page.goto('/properties?view=map&location=east-legon&type=buy');
    const searchArea = page.getByRole('button', { name: 'Search this area' });
    await expect(prices(page).first()).toBeVisible();
    await mapOf(page).getByRole('button', { name: 'Zoom in' }).tap();
    await expect(searchArea).toBeVisible();
    await expect(mapOf(page).locator('[aria-busy="true"]')).toHaveCount(0);
    const shown = await markerNames(page);
    await prices(page).first().press('Enter');
    const link = page.getByRole('dialog', { name: '1 property here' }).getByRole('link');
    const title = await link.innerText();
    await link.tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);

    await page.goBack();
    await expect(link).toHaveText(title);
    await expect(searchArea).toBeVisible();
    await expect.poll(() => markerNames(page)).toEqual(shown);
  });

  test('thirteen flats at one point on longitude 0 can all be reached', async ({ page, site }) => {
    const { client } = await site.confirmedUser({ full_name: 'Sample Lister', role: 'landlord' });
    const word = randomUUID().replaceAll(/[\d-]/g, 'x');
    const titles = Array.from({ length: 13 }, (_, index) => `<b>Flat</b> ${index + 10}`);
    const flats = titles.map((title) => ({ title, description: word, status: 'Available' }));
    const { data } = await client.from('properties').insert(flats).select('id').throwOnError();
    const ids = data.map(({ id }) => id);
    try {
      const pins = ids.map((id) => ({
        property_id: id,
        latitude: 9,
        longitude: 0,
        publish_exact: true,
      }));
      await client.from('property_positions').insert(pins).throwOnError();

      await page.goto(`/properties?view=map&search=${word}`);
      await mapOf(page).getByRole('button', { name: '13 properties' }).tap();
      const links = page.getByRole('dialog', { name: '13 properties here' }).getByRole('link');
      await expect(links).toHaveCount(12);
      const firstPage = await links.allInnerTexts();
      await mapOf(page).getByRole('button', { name: 'Next page' }).tap();
      await expect(links).toHaveCount(1);
      expect([...firstPage, await links.innerText()].sort()).toEqual(titles);
    } finally {
      await client.from('properties').delete().in('id', ids);
    }
  });
});
