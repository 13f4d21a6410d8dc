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
    expectProblem(/status of 40[13].*\/auth\/v1\/(user|verify)/);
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
    await expect(first.getByText(/has an account, look for our link/)).toBeVisible();
    await first.close();

    const link = await site.mailedLink(email);
    const check = page.waitForRequest('**/auth/v1/user');
    const useLink = page.getByRole('button', { name: 'Choose a new password' });
    await page.goto(link);
    await expect(page).toHaveURL('/reset-password');
    await useLink.click();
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
      if (used === link) await useLink.click();
      await expect(page.getByText(invalidToken)).toBeVisible();
      await expect(page).toHaveURL(/\/forgot-password\?error=/);
    }
  });
});

test('a browser whose login was ended elsewhere goes to log in, keeping its place', async ({
  page,
  site,
  expectProblem,
}) => {
  expectProblem(/status of 401.*\/rest\/v1\//);
  const { email, client, password: first } = await site.confirmedUser();
  const [second, third] = ['a second password', 'a third password'];
  await page.clock.install();
  await signIn(page, { email, password: first }, '/dashboard/messages');
  await expect(page.getByRole('button', { name: 'Logout' })).toBeVisible();

  await client.auth.updateUser({ password: second, current_password: first });
  await page.clock.fastForward('01:00');
  await expect(page).toHaveURL('/login?from=%2Fdashboard%2Fmessages');
  await logIn(page, { email, password: second });
  await expect(page).toHaveURL('/dashboard/messages');

  await page.goto('/properties');
  await expect(page.getByRole('button', { name: 'Logout' })).toBeVisible();
  await page.waitForLoadState('networkidle');
  await client.auth.updateUser({ password: third, current_password: second });
  await page.getByRole('button', { name: 'Favorite', exact: true }).first().click();
  await expect(page).toHaveURL('/login?from=%2Fproperties');
  await expect(page.getByText('Your login has ended.').first()).toBeVisible();
});

test('`from` cannot lead to another site', async ({ page, site }) => {
  await signIn(page, await site.confirmedUser(), '//example.com');
  await expect(page).toHaveURL('/dashboard');
});

test('a login refreshes itself before its hour is up', async ({ page, site }) => {
  await page.clock.install();
  const isLive = page.waitForEvent('websocket');
  await signIn(page, await site.confirmedUser(), '/faq');
  // The last code has loaded by then. Any still loading would time out as the clock jumps.
  await isLive;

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
