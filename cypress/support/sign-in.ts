import { expect, type Page } from '@playwright/test';
import { sampleCredentials, type Credentials, type SampleAccount } from './sample-accounts';

/** Signs in through the login page, and waits until the site has moved on to `to` or the dashboard. */
export async function signIn(page: Page, who: SampleAccount | Credentials, to?: string) {
  const { email, password } = typeof who === 'string' ? sampleCredentials(who) : who;
  const form = page.getByRole('main');

  await page.goto(to ? `/login?from=${encodeURIComponent(to)}` : '/login');
  await form.getByLabel('Email', { exact: true }).fill(email);
  await form.getByLabel('Password', { exact: true }).fill(password);
  await form.getByRole('button', { name: 'Continue', exact: true }).click();
  await expect(page).not.toHaveURL(/\/login/);
}
