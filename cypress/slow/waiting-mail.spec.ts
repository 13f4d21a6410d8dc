import { expect, sampleCredentials } from '../support';
import { siteClient, uniqueEmail } from '../support/site-client';
import { expectUsable } from './support/expect-usable';
import { test } from './support/test';

// Without motion, contrast is never measured in the middle of a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('mail that cannot go is shown to an admin, and goes once it can', async ({ efie, page }) => {
  const withoutMail = efie({ settings: { SMTP_URL: 'off' } });
  const url = await withoutMail.ready();
  const [member, reader] = [uniqueEmail(), uniqueEmail()];
  const visitor = await siteClient(url).supabase();
  const signUp = await visitor.auth.signUp({ email: member, password: 'A-long-password-1' });
  expect(signUp.error).toBeNull();
  await visitor.rpc('request_newsletter', { email: reader }).throwOnError();

  const { email, password } = sampleCredentials('admin');
  await page.goto(`${url}/admin/mail`);
  await page.getByRole('main').getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Continue', exact: true }).click();
  const card = page.getByRole('listitem').filter({ hasText: member }).first();
  await expect(card).toContainText('Reason: SMTP_URL is off.');
  await expectUsable(page);
  await card.getByRole('button', { name: /^Retry now/ }).click();
  await expect(card).toContainText(/[2-9] attempts/);
  await page.close();
  await withoutMail.stop();

  const site = siteClient(await efie().ready());
  expect(await site.mailedLink(member)).toContain('token');
  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  const oneClick = await fetch(await site.mailedLink(reader), { method: 'POST', body });
  expect(await oneClick.text()).toBe('You are unsubscribed.');
});
