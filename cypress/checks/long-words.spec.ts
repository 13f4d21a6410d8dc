import type { Locator } from '@playwright/test';
import { expect, test } from '../support';

test.use({ viewport: { width: 320, height: 800 } });

// Listers paste a map's link where a location is asked for, and it has nowhere to break.
const location = `https://maps.example.com/${'AbCd1234'.repeat(8)}`;

/** Measures the letters, because a box that clips them would hide the fault from `scrollWidth`. */
async function expectOnScreen(text: Locator) {
  const rightEdge = await text.evaluate((element) => {
    const letters = document.createRange();
    letters.selectNodeContents(element);
    return letters.getBoundingClientRect().right;
  });
  expect.soft(rightEdge, String(text)).toBeLessThanOrEqual(320);
}

test('a lister’s long word wraps on a narrow phone', async ({ page, site }) => {
  const lister = await site.confirmedUser({ role: 'landlord' });
  const listings = () => lister.client.from('properties');
  const { data: listing } = await listings()
    .insert({ title: 'Quayside boathouse', location, status: 'Available' })
    .select('id')
    .single()
    .throwOnError();

  await page.goto('/properties?search=quayside+boathouse');
  const card = page.getByRole('article').first();
  await expectOnScreen(card.getByText(location));
  await card.getByRole('button', { name: 'Quick view' }).click();
  await expectOnScreen(page.getByRole('dialog').getByText(location));

  for (const path of [`/tour/${listing.id}`, `/properties/${listing.id}`]) {
    await page.goto(path);
    await expectOnScreen(page.getByRole('main').getByText(location).first());
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await listings().update({ status: 'Withdrawn' }).eq('id', listing.id).throwOnError();
});
