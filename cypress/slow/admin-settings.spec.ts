import { expect, sampleCredentials } from '../support';
import { twoColours } from '../support/sample-pictures';
import { logIn } from '../support/sign-in';
import { siteClient } from '../support/site-client';
import { expectUsable } from './support/expect-usable';
import { test } from './support/test';

// Without motion, contrast is never measured in the middle of a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

// These change the whole site, so they have one of their own.
test('a held listing is approved, featured and priced in dollars', async ({ efie, page }) => {
  const url = await efie().ready();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const { email, password } = sampleCredentials('admin');
  const title = 'A house that waited';

  await page.goto(`${url}/admin/approvals`);
  await page.getByRole('main').getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press('Continue');
  await press('Turn on: approval');
  await expect(page.getByText('Approval is on')).toBeVisible();

  const { client } = await siteClient(url).confirmedUser({ role: 'landlord' });
  const listing = { title, status: 'Available', price: 125_000_000 };
  await client.from('properties').insert(listing).throwOnError();
  await page.reload();
  await press(`Refuse: ${title}`);
  await press('Cancel');
  await expectUsable(page);
  await press(`Approve: ${title}`);
  await press('Approve');
  await expect(page.getByText('Nothing is waiting')).toBeVisible();

  const rewrite = client.from('properties').update({ description: 'Pay first' });
  await rewrite.eq('title', title).throwOnError();
  await page.reload();
  await expect(page.getByText('Changed since it was public: description')).toBeVisible();
  await press(`Approve: ${title}`);
  await press('Approve');
  await expect(page.getByText('Nothing is waiting')).toBeVisible();

  await page.getByRole('link', { name: 'Exchange Rates' }).click();
  await press('Set rate: US dollar');
  await page.getByLabel('Cedis for 1 USD').fill('12,5');
  await press('Save rate');
  await expect(page.getByText('Enter a number from 0.01 to 100000')).toBeVisible();
  await page.getByLabel('Cedis for 1 USD').fill('12.5');
  await press('Save rate');
  await expect(page.getByText('1 USD = GH₵12.5')).toBeVisible();
  await press('Remove: US dollar');
  await press('Cancel');

  await page.getByRole('link', { name: 'Listings', exact: true }).click();
  await press(`Feature: ${title}`);
  await expect(page.getByRole('button', { name: `Stop featuring: ${title}` })).toBeVisible();
  await page.getByRole('link', { name: title }).click();
  await expect(page.getByRole('main')).toContainText('$100,000');
});

test('an admin makes the site their own', async ({ efie, page, request }) => {
  const url = await efie().ready();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const html = async (path) => (await request.get(url + path)).text();
  const picture = {
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: await twoColours(600, 200).png().toBuffer(),
  };

  await page.goto(`${url}/admin/site`);
  await logIn(page, sampleCredentials('admin'));
  await page.getByLabel(/^Main colour/).fill('#ffcc00');
  await press('Save settings');
  await expect(page.getByLabel(/^Main colour/)).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel(/^Main colour/).fill('#7a1f5c');
  await page.getByLabel(/^Home headline/).fill('Homes <b>in</b> Ho');
  for (const input of await page.locator('[type=file]').all()) await input.setInputFiles(picture);
  await expect(page.locator('main form img')).toHaveCount(2);
  await page.getByText('Only by invitation').click();
  await press('Save settings');
  await expect(page.getByText('The site’s settings are saved.')).toBeVisible();
  await press('Edit: FAQ');
  await page.getByLabel('Text', { exact: true }).fill('## Where is the office?\nBy the market.');
  await press('Publish');

  await expect.poll(() => html('/faq')).toContain('By the market.');
  await expect.poll(() => html('/')).toContain('Homes &lt;b&gt;in&lt;/b&gt; Ho');
  await page.goto(url);
  await expect(page.getByRole('banner').locator('img[src*="/logos/site/"]')).toBeVisible();
  const icon = await page.locator('link[rel=icon]').getAttribute('href');
  expect((await request.get(new URL(icon, url).href)).headers()['content-type']).toBe('image/png');
  await expectUsable(page);
  await page.goto(`${url}/contact`);
  await expect(page.getByRole('button', { name: 'Send Message' })).toHaveCSS(
    'background-color',
    'rgb(122, 31, 92)',
  );

  const { client } = await siteClient(url).confirmedUser({ role: 'landlord' });
  expect((await client.rpc('become_lister')).error.message).toMatch(/by invitation/);
});
