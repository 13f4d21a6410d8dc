import { startPaystack } from '../../platform/server/src/testing/paystack-stand-in';
import { expect, phone, sampleCredentials } from '../support';
import { logIn } from '../support/sign-in';
import { siteClient } from '../support/site-client';
import { expectUsable } from './support/expect-usable';
import { test } from './support/test';

test.use({ ...phone, contextOptions: { reducedMotion: 'reduce' } });

test('a lister buys a placement on Paystack’s page, and an admin refunds it', async ({
  efie,
  page,
  otherPage: adminPage,
}) => {
  const paystack = await startPaystack();
  const settings = { PAYSTACK_URL: paystack.url, PAYSTACK_SECRET_KEY: paystack.secretKey };
  const url = await efie({ settings }).ready();
  const lister = await siteClient(url).confirmedUser({ role: 'landlord' });
  await lister.client.from('properties').insert({ title: 'Quiet house', status: 'Available' });
  const press = (name, on = page) => on.getByRole('button', { name }).click();

  await adminPage.goto(`${url}/admin/listings`);
  await logIn(adminPage, sampleCredentials('admin'));
  await press('Set the price', adminPage);
  await adminPage.getByRole('dialog').getByLabel('Price').fill('49.50');
  await press('Save price', adminPage);
  await expect(adminPage.getByText('Paid placement costs GH₵49.50 for 7 days')).toBeVisible();

  await page.goto(`${url}/dashboard/properties`);
  await logIn(page, lister);
  await press('Feature: Quiet house');
  await expect(page.getByRole('dialog')).toContainText('GH₵49.50');
  await expectUsable(page);
  await press(/^Pay$/);
  await press('Continue to Paystack');
  await page.waitForURL(`${paystack.url}/checkout/*`);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Payment pending' })).toBeVisible();
  await expectUsable(page);
  await page.getByRole('link', { name: 'Continue to Paystack' }).click();
  await press('Approve');
  await expect(page.getByRole('heading', { name: 'Payment complete' })).toBeVisible();
  const [transaction, ...others] = paystack.transactions.values();
  expect([transaction.amount, others]).toEqual([49_50, []]);

  await page.goto(`${url}/properties`);
  await expect(page.getByRole('article').first()).toContainText(/Quiet house.*Paid placement/);

  await adminPage.goto(`${url}/admin/payments`);
  await press(`Refund: ${transaction.reference}`, adminPage);
  await press(/^Refund$/, adminPage);
  await expect.poll(() => paystack.refunds.length).toBe(1);
  await expectUsable(adminPage);
  transaction.status = 'reversed';
  const news = paystack.webhook('refund.processed', {
    transaction_reference: transaction.reference,
  });
  expect((await fetch(`${url}/webhooks/paystack`, news)).status).toBe(200);
  await expect(adminPage.getByText('Refunded', { exact: true })).toBeVisible();
  await adminPage.close();
  paystack.close();
});
