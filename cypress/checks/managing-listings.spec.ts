import type { Page } from '@playwright/test';
import { expect, phone, routeOnce, signIn, test } from '../support';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('a lister publishes, confirms, sells and deletes, singly and across pages', async ({
  page,
  site,
}) => {
  const lister = await site.confirmedUser({ role: 'landlord' });
  const listings = () => lister.client.from('properties');
  const drafts = Array.from({ length: 101 }, (_, index) => ({
    title: `Sample flat ${index}`,
    reference: `R${index}X`,
  }));
  await listings().insert(drafts).throwOnError();
  const rows = page.getByRole('list', { name: 'Listings' }).getByRole('heading');

  async function markAs(status: string, agree = 'Save status') {
    await button(page, 'Change status').last().click();
    await page.getByRole('radio', { name: status, exact: true }).check();
    await button(page, agree).click();
  }

  await signIn(page, lister);
  await page.getByRole('link', { name: '101 My Properties' }).click();
  await expect(rows).toHaveCount(20);
  await page.getByLabel('Search your listings').fill('r7x');
  await expect(rows).toHaveText(['Sample flat 7']);

  await markAs('Available');
  await button(page, 'Still available').click();
  await expect(page.getByText('Listing confirmed')).toBeVisible();
  await markAs('Sold');
  await expect(button(page, 'Still available')).toBeHidden();

  await button(page, 'Clear search').click();
  await page.getByLabel('Filter by status').selectOption('Draft (100)');
  await page.getByRole('link', { name: 'Page 5' }).click();
  await expect(rows.last()).toHaveText('Sample flat 0');
  await listings().insert({ title: 'Sample late draft' }).throwOnError();
  await page.getByLabel('Select this page').check();
  await routeOnce(page, '**/rpc/own_listing_statuses*', async (route) => {
    const bar = page.getByRole('group', { name: 'Selected listings' });
    await expect(bar.getByRole('button', { name: 'Change status' })).toBeDisabled();
    await route.continue();
  });
  await button(page, 'Select all 100').click();
  await expect(page.getByText('101 selected')).toBeVisible();
  await markAs('Deleted', 'Delete for good');
  await expect(page.getByText('101 listings deleted')).toBeVisible();
  await expect(page.getByText('No listings match')).toBeVisible();

  const left = await listings().delete().eq('owner_id', lister.id).select('title, status');
  expect(left.data).toEqual([{ title: 'Sample flat 7', status: 'Sold' }]);
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a lister opens Sundays, sees a request arrive, and moves it despite a lost answer', async ({
    page,
    site,
    expectProblem,
  }) => {
    const [lister, seeker] = await Promise.all([
      site.confirmedUser({ role: 'landlord' }),
      site.confirmedUser(),
    ]);
    const listings = lister.client.from('properties');
    const flat = { title: 'Sample flat to view', status: 'Available' };
    const listing = await listings.insert(flat).select().single().throwOnError();
    const day = new Date();
    day.setUTCDate(day.getUTCDate() + 14 - day.getUTCDay());
    const sunday = day.toISOString().slice(0, 10);

    await signIn(page, lister, '/dashboard/viewings');
    await expect(page.getByText('No upcoming viewings')).toBeVisible();
    await button(page, 'Viewing hours').click();
    await page.getByRole('checkbox', { name: 'Sunday' }).check();
    await page.getByLabel('Sunday from').selectOption('1:30 pm');
    await button(page, 'Save hours').click();
    await expect(page.getByText('Viewing hours saved')).toBeVisible();

    await seeker.client
      .rpc('request_booking', {
        property_id: listing.data.id,
        start_date: `${sunday}T13:30Z`,
        mode: 'video',
        contact_name: 'Sample Seeker',
        contact_email: seeker.email,
        contact_phone: '+233000000001',
      })
      .throwOnError();
    await button(page, 'Move').click();
    await page.getByLabel('Date').fill(sunday);
    await expect(page.getByRole('radio')).toHaveCount(2);
    await page.getByRole('radio', { name: '3:30 pm' }).check();
    await button(page, 'Move and confirm').click();
    await expect(page.getByText('Give a link that starts with https://')).toBeVisible();
    await page.getByLabel('Video link or WhatsApp number').fill('024 412 3456');
    expectProblem(/ERR_FAILED.*move_booking/);
    await routeOnce(page, '**/rpc/move_booking', (route) =>
      route.fetch().then(() => route.abort()),
    );
    const refreshed = page.waitForResponse(/rpc\/own_free_slots/);
    await button(page, 'Move and confirm').click();
    await refreshed;
    await expect(page.getByText('Failed to move booking')).toBeVisible();
    await button(page, 'Move and confirm').click();
    await expect(page.getByText('Booking moved')).toBeVisible();

    await expect(page.getByRole('list', { name: 'Viewings' })).toContainText(/3:30 pm\s*Confirmed/);
    await expect
      .poll(async () => JSON.stringify(await site.mailsTo(seeker.email)))
      .toMatch(/New time.*\+233244123456/);
    await listings.delete().eq('id', listing.data.id).throwOnError();
  });
});
