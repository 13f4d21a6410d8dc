import type { Page } from '@playwright/test';
import { expect, phone, routeOnce, signIn, test } from '../support';

const cards = (page: Page) => page.getByRole('main').getByRole('article');
const control = (page: Page, card: number, name: string) =>
  cards(page).nth(card).getByRole('button', { name, exact: true });
const toasts = (page: Page) => page.getByRole('region', { name: 'Notifications' });

async function logIn(page: Page, { email, password }) {
  const form = page.getByRole('main');
  await form.getByLabel('Email', { exact: true }).fill(email);
  await form.getByLabel('Password', { exact: true }).fill(password);
  await form.getByRole('button', { name: 'Continue', exact: true }).click();
}

test.describe('on a phone', () => {
  test.use(phone);

  test('a favourite goes through login, back to its card, and onto the list', async ({
    page,
    site,
    expectProblem,
  }) => {
    const user = await site.confirmedUser();
    const results = '/properties?type=rent&sort=price-desc';
    await page.goto(results);
    const title = await cards(page).nth(7).getByRole('heading').textContent();
    await control(page, 7, 'Favorite').click();
    await logIn(page, user);

    await expect(toasts(page)).toContainText('Added to favorites');
    await expect(page).toHaveURL(results);
    await expect(control(page, 7, 'Favorite')).toBeInViewport();

    const reads = [];
    page.on('request', (request) => {
      if (/shortlisted_ids|v1\/(favorites|saved_properties)/.test(request.url()))
        reads.push(request);
    });
    await page.reload();
    await expect(control(page, 7, 'Favorite')).toHaveAttribute('aria-pressed', 'true');
    // The list is read once for all twelve cards, and again as its live channel connects.
    expect(reads.length).toBeLessThanOrEqual(3);

    await page.goto('/favorites');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your Favorite Properties');
    await expect(cards(page).getByRole('heading')).toHaveText([title]);

    expectProblem(/ERR_FAILED/);
    await routeOnce(page, '**/v1/favorites*', (route) => route.abort());
    await control(page, 0, 'Favorite').click();
    await expect(toasts(page)).toContainText('Failed to remove favorite');
    await control(page, 0, 'Favorite').click();
    await expect(toasts(page)).toContainText('Removed from favorites');
    await expect(page.getByRole('heading', { name: 'No saved properties found' })).toBeVisible();
  });

  test('a comparison marks what differs, and survives a reload', async ({ page }) => {
    await page.goto('/properties?type=rent&sort=price-desc');
    await control(page, 0, 'Compare').click();
    await expect(page.getByText('Select another property to compare')).toBeVisible();
    await control(page, 11, 'Compare').click();
    await expect(page.getByRole('dialog', { name: 'Compare Properties' })).toBeVisible();

    await page.reload();
    const tray = page.getByRole('region', { name: 'Properties to compare' });
    await tray.getByRole('button', { name: 'Compare', exact: true }).click();
    const sameRow = page.getByRole('rowheader', { name: 'Listing type', exact: true });
    await expect(sameRow).toBeVisible();
    await page.getByLabel('Show only differences').check();
    await expect(page.getByRole('rowheader', { name: 'Price differs' })).toBeVisible();
    await expect(sameRow).toBeHidden();
  });
});

test('a property saved from the quick view is watched, and its list is live', async ({
  page,
  site,
}) => {
  const [user, owner] = await Promise.all([
    site.confirmedUser(),
    site.confirmedUser({ role: 'landlord' }),
  ]);
  await signIn(page, user);
  await page.goto('/properties?type=buy&sort=price-desc');
  await control(page, 0, 'Quick view').click();
  await page.getByRole('button', { name: 'Save to Dashboard' }).click();
  await expect(toasts(page)).toContainText('Property saved to your dashboard!');
  await expect(page.getByRole('button', { name: 'Saved to Dashboard' })).toBeDisabled();
  await page.keyboard.press('Escape');
  await control(page, 0, 'Save').click();
  await expect(toasts(page)).toContainText('Removed from saved properties');
  await control(page, 0, 'Save').click();
  await expect(toasts(page)).toContainText('Added to saved properties');

  await page.goto('/dashboard/saved-properties');
  await expect(cards(page)).toHaveCount(1);
  await user.client.from('saved_properties').delete().eq('user_id', user.id).throwOnError();
  await expect(page.getByText('Browse properties to save your favorites!')).toBeVisible();

  // Sold, so that it is public and yet changes no other check's results.
  const listings = () => owner.client.from('properties');
  const sold = { title: 'Watched house', status: 'Sold', price: 90_000_000 };
  const { id } = (await listings().insert(sold).select('id').single().throwOnError()).data;
  await user.client.from('saved_properties').insert({ property_id: id }).throwOnError();
  await expect(cards(page)).toContainText(['Watched house']);
  await expect(control(page, 0, 'Save')).toHaveAttribute('aria-pressed', 'true');
  await listings().update({ price: 80_000_000 }).eq('id', id).throwOnError();
  // Only a listing that is on the market tells its savers of a change.
  await page.reload();
  await expect(cards(page)).toContainText(['Down from GH₵900,000']);

  await listings().update({ status: 'Withdrawn' }).eq('id', id).throwOnError();
  await page.reload();
  await expect(page.getByText('1 property on this list is no longer listed.')).toBeVisible();
  await page.getByRole('button', { name: 'Remove it' }).click();
  await expect(page.getByText('no longer listed')).toBeHidden();
});

test('a search is saved through login, then renamed, silenced, opened and deleted', async ({
  page,
  site,
}) => {
  const user = await site.confirmedUser();
  const dialog = page.getByRole('dialog');
  await page.goto('/properties?type=land&location=accra');
  await page.getByRole('button', { name: 'Save search' }).click();
  await logIn(page, user);
  await expect(dialog.getByLabel('Name')).toHaveValue('Land in Accra');
  await dialog.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(toasts(page)).toContainText('Search saved');

  await page.goto('/dashboard/saved-searches');
  await control(page, 0, 'Rename').click();
  await dialog.getByLabel('Name').fill('<b>Plots</b>');
  await dialog.getByRole('button', { name: 'Rename' }).click();
  await expect(cards(page).getByRole('heading')).toHaveText(['<b>Plots</b>']);
  await page.getByLabel('Email me new matches').click();
  await expect(toasts(page)).toContainText('Emails for this search are off');
  await page.reload();
  await expect(page.getByLabel('Email me new matches')).not.toBeChecked();

  await cards(page).getByRole('link').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Land in Accra');
  await page.goBack();
  await control(page, 0, 'Delete').click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('heading', { name: 'No saved searches yet' })).toBeVisible();
});
