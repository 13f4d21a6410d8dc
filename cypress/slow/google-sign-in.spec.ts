import { startMockGoogle, type GoogleAccount } from '@efie/supabase/mock-google';
import { expect, uniqueEmail } from '../support';
import { test } from './support/test';

test('a lister cancels at Google, then registers through it and returns to their page', async ({
  page,
  efie,
}) => {
  const google = await startMockGoogle();
  const url = await efie({ command: ['start', '--no-sample'], settings: google.settings }).ready();
  const button = (name: string) => page.getByRole('button', { name });

  // The browser never sees the redirect to Google: the mock answers it.
  const choose = (account?: GoogleAccount) =>
    page.route('**/auth/v1/authorize?*', async (route) => {
      const { location = '' } = (await route.fetch({ maxRedirects: 0 })).headers();
      await route.fulfill({
        status: 302,
        headers: { location: google.consent(location, account) },
      });
    });

  await choose(undefined);
  await page.goto(`${url}/login?from=/dashboard`);
  await button('Sign in with Google').click();
  await expect(page.getByText('It was cancelled, and nothing has changed.')).toBeVisible();

  await choose({ email: uniqueEmail(), name: 'Sample Lister' });
  await page.getByRole('link', { name: 'Create account' }).click();
  await page.getByLabel('I list property').check();
  await page.getByLabel(/accept the Terms/).check();
  const account = page.waitForResponse(
    async (response) =>
      response.url().includes('current_account') && (await response.text()).includes('landlord'),
  );
  await button('Sign up with Google').click();
  await account;
  await expect(page).toHaveURL(`${url}/dashboard`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Sample Lister');
  google.stop();
});
