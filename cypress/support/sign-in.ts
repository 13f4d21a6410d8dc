import { expect, type Page } from '@playwright/test';
import { sampleCredentials, type Credentials, type SampleAccount } from './sample-accounts';

export const field = (page: Page, label: string) =>
  page.getByRole('main').getByLabel(label, { exact: true });

/** Submits the login form that is showing. */
export async function logIn(page: Page, { email, password }: Credentials) {
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(password);
  await page.getByRole('main').getByRole('button', { name: 'Continue', exact: true }).click();
}

/** Signs in through the login page, and waits until the site has moved on to `to` or the dashboard. */
export async function signIn(page: Page, who: SampleAccount | Credentials, to?: string) {
  await page.goto(to ? `/login?from=${encodeURIComponent(to)}` : '/login');
  await logIn(page, typeof who === 'string' ? sampleCredentials(who) : who);
  await expect(page).not.toHaveURL(/\/login/);
}

/** Opens a confirmation link, and presses the button that spends it. */
export async function confirmBy(page: Page, link: string) {
  await page.goto(link);
  await page.getByRole('button', { name: 'Confirm my email' }).click();
}
