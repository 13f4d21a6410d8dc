import { randomInt } from 'node:crypto';
import { expectUsable } from '../slow/support/expect-usable';
import { expect, phone, signIn, test } from '../support';

test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

test('a lister proves a number, accepts a reservation and answers a text in one press', async ({
  page,
  otherPage: seekerPage,
  site,
}) => {
  const [lister, seeker] = await Promise.all([
    site.confirmedUser({ role: 'landlord' }),
    site.confirmedUser(),
  ]);
  const digits = `24${randomInt(1e6, 1e7)}`;
  const number = `+233${digits}`;
  const { data: listing } = await lister.client
    .from('properties')
    .insert({ title: 'Quiet house', status: 'Available', price: 90_000_000 })
    .select('id')
    .single();
  await lister.client
    .from('property_contacts')
    .insert({ property_id: listing.id, name: 'Sample Lister', phone: number });
  const press = (name, on = page) => on.getByRole('button', { name }).click();

  await signIn(page, lister, '/dashboard/profile');
  await page.getByLabel('Mobile number to verify').fill(`0${digits}`);
  await press('Send a code');
  const [code] = /\d{6}/.exec((await site.textTo(number, /is your code/)).text);
  await page.getByLabel('Code', { exact: true }).fill(code === '000000' ? '111111' : '000000');
  await press(/^Verify$/);
  await expect(page.getByText('That code is not right.')).toBeVisible();
  await expectUsable(page);
  await page.getByLabel('Code', { exact: true }).fill(code);
  await press(/^Verify$/);
  await press('Text me notices');
  await expect(page.getByText('Gets notices')).toBeVisible();

  await signIn(seekerPage, seeker, `/properties/${listing.id}`);
  await expect(seekerPage.getByText('Verified number')).toBeVisible();
  await press('Is it still available?', seekerPage);
  await press(/^Buy$/, seekerPage);
  await seekerPage.getByRole('dialog').getByRole('link', { name: 'Ask to reserve' }).click();
  await seekerPage.getByLabel('Your phone').fill('020 412 3456');
  await press('Send request', seekerPage);
  await expect(seekerPage.getByText('Request sent')).toBeVisible();

  await page.goto((await site.textTo(number, /New request to reserve: Quiet house/)).links[0]);
  await press(/^Accept/);
  await expect(page.getByText(/^Reserved until/)).toBeVisible();
  await expectUsable(page);
  await seekerPage.goto(`/properties/${listing.id}`);
  await expect(seekerPage.getByText(/^It is reserved until/)).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await page.goto((await site.textTo(number, /still available/)).links[0]);
  await press('Yes, still available');
  await expect(page.getByText('Confirmed as still available')).toBeVisible();
  await expectUsable(page);
  await seekerPage.goto('/dashboard/notifications');
  await expect(seekerPage.getByText('Reserved for now: Quiet house')).toBeVisible();

  await press('No, it is taken');
  await expect(page.getByText('Sold', { exact: true })).toBeVisible();
});
