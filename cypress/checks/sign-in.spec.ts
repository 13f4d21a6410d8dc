import { expect, phone, signIn, test } from '../support';
import { field, logIn } from '../support/sign-in';

const invalidToken = 'Invalid or expired reset token';

test.describe('on a phone', () => {
  test.use(phone);

  test('a locked-out owner resets their password in a fresh browser, with a link that works once', async ({
    page,
    browser,
    site,
    expectProblem,
  }) => {
    expectProblem(/status of 40[13].*\/auth\/v1\/user/);
    const { email, client, password: former } = await site.confirmedUser();
    const password = 'a new password';

    const first = await browser.newPage({ baseURL: site.url });
    const { auth } = await site.supabase();
    for (let guess = 0; guess < 10; guess++) {
      await auth.signInWithPassword({ email, password: 'a guess' });
    }
    await first.goto('/login?from=/faq');
    await logIn(first, { email, password: former });
    await expect(first.getByText('Too many attempts. Please try again later.')).toBeVisible();
    await first.getByRole('link', { name: 'Forgot Password' }).click();
    await first.getByRole('button', { name: 'Send reset link' }).click();
    await expect(first.getByText('Password reset email sent! Check your inbox.')).toBeVisible();
    await first.close();

    const link = await site.mailedLink(email);
    const check = page.waitForRequest('**/auth/v1/user');
    await page.goto(link);
    const token = (await check).headers().authorization?.replace('Bearer ', '');
    await expect(page).toHaveURL('/reset-password?from=%2Ffaq');
    await page.reload();
    await field(page, 'New password').fill(password);
    await page.getByRole('button', { name: 'Update password' }).click();
    await expect(page).toHaveURL('/login?from=%2Ffaq');
    await logIn(page, { email, password });
    await expect(page).toHaveURL('/faq');
    expect((await client.auth.refreshSession()).error, 'the old login').not.toBeNull();

    for (const used of [link, `/reset-password?access_token=${token}`]) {
      await page.goto(used);
      await expect(page.getByText(invalidToken)).toBeVisible();
      await expect(page).toHaveURL(/\/forgot-password\?error=/);
    }
  });
});

test('`from` cannot lead to another site', async ({ page, site }) => {
  await signIn(page, await site.confirmedUser(), '//example.com');
  await expect(page).toHaveURL('/dashboard');
});

test('a login refreshes itself before its hour is up', async ({ page, site }) => {
  await page.clock.install();
  await signIn(page, await site.confirmedUser(), '/faq');

  const refreshed = page.waitForResponse(/grant_type=refresh_token/);
  await page.clock.fastForward('59:00');
  expect((await refreshed).status()).toBe(200);
  await expect(page.getByRole('button', { name: 'Logout' })).toBeVisible();
});

test('logging out clears what was typed in another tab', async ({ page, context, site }) => {
  const user = await site.confirmedUser();
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await signIn(page, user, '/faq');
  const otherTab = await context.newPage();
  await otherTab.goto('/contact');
  await expect(field(otherTab, 'Email')).toHaveValue(user.email);
  await field(otherTab, 'Message').fill('Some private words');
  await expect.poll(stored).toContain('private words');

  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(field(otherTab, 'Message')).toHaveValue('');
  await expect(field(otherTab, 'Email')).toHaveValue('');
  expect(await stored()).not.toMatch(/private words|@example\.com/);
});
