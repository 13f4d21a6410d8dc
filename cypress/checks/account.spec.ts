import type { Page } from '@playwright/test';
import { expect, sampleCredentials, test, uniqueEmail } from '../support';
import { confirmBy, field, logIn } from '../support/sign-in';

const password = 'a long password';
const refusedLogin = /status of 400.*\/auth\/v1\/token/;

const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const inboxNotice = (page: Page) =>
  page.getByRole('status').filter({ hasText: 'Check your inbox' });

async function register(page: Page, email: string) {
  await field(page, 'Full name').fill('Dr. Ɛsi Sample');
  await field(page, 'Email').fill(email);
  await field(page, 'Phone').fill('024 412 3456');
  await field(page, 'Password').fill(password);
  await page.getByLabel(/accept the Terms/).check();
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(heading(page)).toHaveText('Log in');
  await expect(inboxNotice(page)).toContainText(email);
}

test('a lister registers, confirms by mail and continues where they were', async ({
  page,
  otherPage: scanner,
  site,
}) => {
  const email = uniqueEmail();
  const from = '/mortgage?amount=350000&term=20';
  await page.goto(`/login?${new URLSearchParams({ from })}`);
  await page.getByRole('link', { name: 'Create account' }).click();
  await page.getByLabel('I list property').check();
  await page.getByLabel(/Send me the newsletter/).check();
  await register(page, email);
  await expect(page.getByRole('link', { name: 'Open the local inbox' })).toHaveAttribute(
    'href',
    '/_mail',
  );

  const link = await site.mailedLink(email);
  await scanner.goto(link);
  await expect(scanner.getByRole('button', { name: 'Confirm my email' })).toBeVisible();

  await confirmBy(page, link);
  await expect(heading(page)).toHaveText('Your email is confirmed');
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page).toHaveURL(from);

  const client = await site.supabase();
  await client.auth.signInWithPassword({ email, password });
  const account = await client.rpc('current_account');
  const details = await client.from('profile_details').select('phone, newsletter');
  expect(account.data).toMatchObject({ name: 'Dr. Ɛsi Sample', role: 'landlord' });
  expect(details.data).toEqual([{ phone: '+233244123456', newsletter: true }]);
});

test('an address that is already registered looks like a new one', async ({ page }) => {
  const unconfirmed = uniqueEmail();
  const notices = new Set<string>();
  for (const email of [unconfirmed, unconfirmed, sampleCredentials('seeker').email]) {
    await page.goto('/register');
    await register(page, email);
    notices.add((await inboxNotice(page).innerText()).replace(email, ''));
  }
  expect(notices.size).toBe(1);
});

test("whoever confirms from another browser sets the password, and the registrant's is void", async ({
  page,
  otherPage: stranger,
  site,
}) => {
  const email = uniqueEmail();
  await stranger.goto('/register');
  await register(stranger, email);

  // As `supabase/templates` has hosted Supabase write it.
  const redirect_to = `${site.url}/confirm-email?from=%2Ffaq`;
  await confirmBy(page, `${await site.mailedLink(email)}&${new URLSearchParams({ redirect_to })}`);
  await expect(field(page, 'New password')).toBeVisible();
  const { auth } = await site.supabase();
  expect((await auth.signInWithPassword({ email, password })).error).not.toBeNull();

  await field(page, 'New password').fill(password);
  await page.getByRole('button', { name: 'Update password' }).click();
  await expect(page.getByText('Your password is saved.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveAttribute('href', '/faq');
  expect((await auth.signInWithPassword({ email, password })).error).toBeNull();
});

test('logging in before confirming offers another link', async ({ page, expectProblem }) => {
  expectProblem(refusedLogin);
  const email = uniqueEmail();
  await page.goto('/register');
  await register(page, email);
  await logIn(page, { email, password });
  await expect(page.getByText('Please verify your email before logging in.')).toBeVisible();

  const resent = page.waitForRequest(/\/auth\/v1\/resend/);
  await page.getByRole('button', { name: 'Send another link' }).click();
  expect((await resent).postDataJSON()).toMatchObject({ email, type: 'signup' });
  await expect(inboxNotice(page)).toContainText('use the newest');
});

test('a used link says so and offers another', async ({ page, site, expectProblem }) => {
  expectProblem(/status of 403.*\/auth\/v1\/verify/);
  const { email } = await site.confirmedUser();
  await confirmBy(page, await site.mailedLink(email));
  await expect(heading(page)).toHaveText('This link has expired or was already used');

  await field(page, 'Email').fill(email);
  await page.getByRole('button', { name: 'Send another link' }).click();
  await expect(inboxNotice(page)).toContainText(email);
});

test('a wrong password keeps what was typed, and the right one goes back', async ({
  page,
  site,
  expectProblem,
}) => {
  expectProblem(refusedLogin);
  const user = await site.confirmedUser();
  await page.goto('/login?from=/faq');
  await logIn(page, { email: user.email, password: 'not the password' });
  await expect(page.getByText('Invalid login credentials')).toBeVisible();
  await expect(field(page, 'Password')).toBeFocused();
  await expect(field(page, 'Password')).toHaveValue('not the password');

  await page.keyboard.type(user.password);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/faq');
});
