// Every dialog that a test opens goes to axe (support/audit-dialogs.ts). These are the ones that no
// other test has a reason to open.
import type { Page } from '@playwright/test';
import { expect, sampleCredentials, signIn, test } from '../support';

/** Opens a dialog from the keyboard, and leaves it the same way. */
async function lookInto(page: Page, name: string | RegExp) {
  const opener = page.getByRole('main').getByRole('button', { name, exact: true }).first();
  await opener.press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toBeVisible();
  await expect(dialog.locator('[data-loading]')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  await expect(opener).toBeFocused();
}

test('a visitor’s dialogs', async ({ page }) => {
  // A browser that can neither share nor copy shows the link in a dialog.
  await page.addInitScript(() => {
    for (const name of ['share', 'clipboard']) Reflect.deleteProperty(Navigator.prototype, name);
  });
  await page.goto('/properties?type=rent');
  await lookInto(page, /^Cash to move in/);
  await page.getByRole('article').getByRole('heading').getByRole('link').first().click();
  await lookInto(page, 'Share');
  await page.goto(page.url().replace('/properties/', '/tour/'));
  await lookInto(page, 'Rent');
});

test('a host’s and an applicant’s dialogs', async ({ page, site }) => {
  const [host, seeker] = [
    await site.confirmedUser({ role: 'landlord' }),
    await site.confirmedUser(),
  ];
  const flat = { title: 'Sample flat to decline', status: 'Available' };
  const listing = await host.client.from('properties').insert(flat).select().single();
  const monday = new Date();
  monday.setUTCDate(monday.getUTCDate() + 15 - monday.getUTCDay());
  await seeker.client
    .rpc('request_booking', {
      property_id: listing.data.id,
      start_date: `${monday.toISOString().slice(0, 10)}T11:00Z`,
      mode: 'video',
      contact_name: 'Sample Seeker',
      contact_email: seeker.email,
      contact_phone: '+233000000001',
    })
    .throwOnError();
  await signIn(page, host, '/dashboard/viewings');
  await lookInto(page, 'Decline');

  await page.goto('/mortgage?amount=500k&downPayment=100k');
  await page.getByRole('link', { name: 'Apply Now' }).click();
  await page.getByLabel('Phone number').fill('024 412 3456');
  await page.getByLabel('Full name').fill('Sample Host');
  await page.getByLabel('Employment').selectOption('Self-employed');
  await page.getByLabel('Monthly income').fill('30k');
  await page.getByRole('button', { name: 'Save and finish later' }).click();
  await expect(page.getByText('Draft saved.')).toBeVisible();
  await page.goto('/dashboard/applications');
  await page.getByRole('link', { name: 'Continue' }).click();
  await lookInto(page, /^Start again/);
  await page.getByRole('button', { name: 'Submit application' }).click();
  await lookInto(page, /^Withdraw/);
});

test('an admin’s dialogs', async ({ page, site }) => {
  const [{ client }, admin] = [await site.confirmedUser(), await site.supabase()];
  await admin.auth.signInWithPassword(sampleCredentials('admin'));
  const { data } = await admin
    .from('reviews')
    .select('id, property_id')
    .limit(1)
    .single()
    .throwOnError();
  const report = {
    request_key: crypto.randomUUID(),
    listing_id: data.property_id,
    review_id: data.id,
    reason: 'fake',
  };
  await client.rpc('send_report', report).throwOnError();

  const token = { app_name: 'mortgage', token_label: crypto.randomUUID().slice(0, 8) };
  await admin.rpc('issue_release_token', token).throwOnError();

  await signIn(page, 'admin', '/admin/users');
  await lookInto(page, /^Change role/);
  await page.goto('/admin/reports');
  await lookInto(page, /^Hide: the review/);
  await page.goto('/admin/agents?show=verified');
  await lookInto(page, /^Remove verification/);
  await page.goto('/admin/releases/teams');
  for (const name of [/^Register/, /^Unregister/, /^Add person/, /^Remove/, /^Revoke/])
    await lookInto(page, name);
  await page.goto('/admin/releases/apps/mortgage');
  await lookInto(page, /^Switch off/);
});
