import { readFile } from 'node:fs/promises';
import { expect, phone, signIn, test, uniqueEmail } from '../support';
import { twoColours } from '../support/sample-pictures';

test.use(phone);

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

test('an owner starts an agency, and an agent works a lead in it until they are removed', async ({
  page,
  otherPage,
  site,
}) => {
  const owner = await site.confirmedUser({ full_name: 'Sample Owner', role: 'landlord' });
  const agent = await site.confirmedUser({ full_name: 'Sample Agent' });
  const { data: listing } = await owner.client
    .from('properties')
    .insert({ title: 'The agency’s house', status: 'Available', price: 90_000_000 })
    .select()
    .single()
    .throwOnError();
  const dialog = page.getByRole('dialog');

  await signIn(page, owner, '/dashboard/agency');
  await press(page, 'Start an agency');
  await dialog.getByLabel('Agency name').fill('Sample Homes');
  const buffer = await twoColours(400, 200).png().toBuffer();
  await dialog
    .locator('[type=file]')
    .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  await expect(dialog.locator('img')).toBeVisible();
  await press(dialog, 'Create agency');
  await press(page, 'Invite: an agent');
  await dialog.getByLabel('Email').fill(agent.email);
  await press(dialog, 'Invite');
  await expect(page.getByText('Invited', { exact: true })).toBeVisible();

  await signIn(otherPage, agent, '/dashboard/agency');
  await press(otherPage, 'Accept: Sample Homes');
  await otherPage.getByRole('link', { name: 'Public page' }).click();
  await expect(otherPage.getByRole('heading', { level: 1 })).toHaveText('Sample Homes');
  await expect(otherPage.getByRole('main').locator('img[src*="/logos/"]')).toBeVisible();
  await expect(otherPage.getByRole('heading', { name: 'Sample Agent' })).toBeVisible();
  await expect(otherPage.getByRole('article')).toContainText(listing.title);

  await page.goto('/dashboard/properties');
  await page.getByRole('button', { name: /^Assign: .*house/ }).click();
  await dialog.getByLabel('Agent in charge').selectOption({ label: 'Sample Agent' });
  await press(dialog, 'Assign');
  await expect(page.getByText('1 listing assigned.')).toBeVisible();

  await (
    await site.supabase()
  )
    .rpc('send_enquiry', {
      request_key: crypto.randomUUID(),
      property_id: listing.id,
      name: '=Sample Seeker',
      email: uniqueEmail(),
      phone: '+233244123456',
      subject: 'The house',
      message: 'Is it still available?',
    })
    .throwOnError();
  await otherPage.goto('/dashboard/leads');
  const lead = otherPage.getByRole('listitem').filter({ hasText: 'Sample Seeker' });
  await expect(lead).toContainText('Unanswered');
  await expect(lead.getByRole('link', { name: /WhatsApp/ })).toHaveAttribute(
    'href',
    /233244123456/,
  );
  await otherPage.evaluate(() =>
    addEventListener('click', (event) => event.preventDefault(), { once: true }),
  );
  await lead.getByRole('link', { name: /^Call/ }).click();
  await expect(lead).not.toContainText('Unanswered');
  await expect(lead.getByLabel('Stage')).toHaveValue('contacted');
  await lead.getByRole('button', { name: /^Notes/ }).click();
  await otherPage.getByLabel('Private notes').fill('Comes on Friday');
  await press(otherPage, 'Save notes');
  await expect(lead).toContainText('Comes on Friday');

  await page.goto('/dashboard/performance');
  await expect(page.getByRole('row', { name: /Sample Agent/ })).toContainText(/\d min/);

  await page.goto('/dashboard/agency');
  await press(page, 'Remove: Sample Agent');
  await press(dialog, 'Remove');
  await expect(page.getByText('Sample Agent is no longer in the agency.')).toBeVisible();
  await otherPage.reload();
  await expect(otherPage.getByText('No leads here')).toBeVisible();

  await page.goto('/dashboard/leads');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export all')]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(
    /'=Sample Seeker[^]*Comes on Friday/,
  );
});

test('a visit and a call are counted without a cookie, and a lone landlord sees no agents', async ({
  page,
  otherPage,
  site,
}) => {
  const landlord = await site.confirmedUser({ role: 'landlord' });
  const { client } = landlord;
  const house = { title: 'A counted house', status: 'Available' };
  const { data } = await client.from('properties').insert(house).select().single().throwOnError();
  await client
    .from('property_contacts')
    .insert({ property_id: data.id, name: 'Sample', phone: '+233244123456' })
    .throwOnError();

  await page.goto(`/properties/${data.id}`);
  await page.evaluate(() => addEventListener('click', (event) => event.preventDefault()));
  await page.locator('main a[href^="tel:"]:visible').first().click();
  await expect
    .poll(async () => (await client.rpc('performance_page')).data.totals)
    .toMatchObject({ opened: 1, calls: 1 });
  expect(await page.context().cookies()).toEqual([]);

  await signIn(otherPage, landlord, '/dashboard/performance');
  await expect(otherPage.getByRole('button', { name: 'Calls 1' })).toBeVisible();
  await expect(otherPage.getByLabel('Agent', { exact: true })).toBeHidden();
  await expect(otherPage.getByRole('link', { name: /^(Agency|Leads)$/ })).toBeHidden();
});
