import type { Page } from '@playwright/test';
import { expect, phone, signIn, test } from '../support';

const uniqueName = (kind: string) => `${kind} ${crypto.randomUUID().slice(0, 8)}`;
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const cardOf = (page: Page, name: string) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });

test('a reported listing is hidden and restored, its lister is verified and suspended', async ({
  page,
  otherPage,
  site,
}) => {
  const [title, name] = [uniqueName('<b>House</b>'), uniqueName('Agent')];
  const { client, email, password } = await site.confirmedUser({ role: 'landlord' });
  // Sold, so that it stays out of other tests' searches.
  const listing = client.from('properties').insert({ title, status: 'Sold' }).select('id').single();
  const { id } = (await listing.throwOnError()).data;
  const report = { request_key: crypto.randomUUID(), listing_id: id, reason: 'scam' };
  await client.rpc('send_report', report).throwOnError();
  await client.from('agents').insert({ name, licence_number: name }).throwOnError();
  const visitor = await site.supabase();
  const shown = async () => (await visitor.from('properties').select('id').eq('id', id)).data;
  const openTab = (tab: string) =>
    page.getByRole('main').getByRole('link', { name: tab, exact: true }).first().click();

  await signIn(page, 'admin');
  await page.goto('/admin/reports');
  await expect(cardOf(page, title)).toContainText('It looks like a scam');
  await press(page, `Hide: ${title}`);
  await page.getByLabel('Reason').fill('Asks for a fee first');
  await press(page, 'Hide');
  await expect(cardOf(page, title)).toBeHidden();
  expect(await shown()).toEqual([]);

  await openTab('Decided');
  await expect(cardOf(page, title)).toContainText('Hidden because: Asks for a fee first');
  await press(page, `Restore: ${title}`);
  await press(page, 'Restore');
  await expect.poll(shown).toEqual([{ id }]);

  await openTab('Agents');
  await page.getByRole('searchbox').fill(name);
  await expect(page.getByText('1 agent', { exact: true })).toBeVisible();
  await press(page, `Verify: ${name}`);
  await press(page, 'Verify');
  await expect(page.getByText('Agent verified.')).toBeVisible();

  await openTab('Users');
  await page.getByRole('searchbox', { name: 'Search by name or email' }).fill(email);
  await expect(page.getByText('1 user', { exact: true })).toBeVisible();
  await press(page, `Suspend: ${email}`);
  await press(page, 'Suspend');
  await expect(page.getByText(/^Suspended on/)).toBeVisible();
  await page.getByRole('link', { name: `Listings of ${email}` }).click();
  await expect(page.getByRole('heading', { level: 3 })).toHaveText([title]);
  await expect(cardOf(page, title)).toContainText('Lister suspended');
  await signIn(otherPage, { email, password });
  await expect(otherPage.getByText(/^Your account is suspended, so you cannot/)).toBeVisible();
  expect(await shown()).toEqual([]);

  await openTab('Activity Log');
  await expect(cardOf(page, `Hid listing “${title}”`)).toContainText('Asks for a fee first');
  await expect(cardOf(page, `Suspended user “${email}”`)).toContainText('Sample Admin');
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a place is added, refused a spelling that is taken, and removed', async ({
    page,
    expectProblem,
  }) => {
    const name = uniqueName('Quarter');
    expectProblem(/status of 400/);
    await signIn(page, 'admin');
    await page.goto(`/admin/places?search=${name}`);

    await press(page, 'Add a place');
    await page.getByLabel('Name', { exact: true }).fill(name);
    await expect(page.getByRole('combobox', { name: 'City' })).toBeVisible();
    await press(page, 'Save place');
    await expect(page.getByRole('combobox', { name: 'City' })).toBeFocused();
    await page.getByRole('combobox', { name: 'City' }).selectOption('Accra');
    await page.getByLabel('Other spellings').fill('osu');
    await press(page, 'Save place');
    await expect(page.getByText('“osu” already means Osu.')).toBeVisible();
    await page.getByLabel('Other spellings').fill(`Old ${name}`);
    await press(page, 'Save place');
    await expect(cardOf(page, name)).toContainText(`Greater Accra · 0 listings · Also Old ${name}`);

    await press(page, `Remove: ${name}, Accra`);
    await press(page, 'Remove');
    await expect(page.getByRole('heading', { name: 'Nothing matches' })).toBeVisible();
  });
});
