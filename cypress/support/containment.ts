import { expect, type Page } from '@playwright/test';
import { expectPageOf, failureNotices, mountOf } from './routes';
import type { Site } from './site-client';

/** A page of each remote, and the way to it from the header. */
export const remotePages = {
  marketplace: { path: '/properties', link: 'Properties', menu: null },
  mortgage: { path: '/mortgage', link: 'Mortgage', menu: null },
  account: { path: '/login', link: 'Login', menu: null },
  content: { path: '/faq', link: 'FAQ', menu: 'Contact' },
};

type Remote = keyof typeof remotePages;
export const remotes = Object.keys(remotePages) as Remote[];

export async function liveRelease(site: Site, app: string) {
  const descriptor = (await site.registry()).remotes.find((remote) => remote.app === app);
  if (!descriptor) throw new Error(`${app} is not live.`);
  return descriptor;
}

/** The browser's and the shell's reports about one app's release, and about no other. */
export const reportsAbout = (app: string) => new RegExp(`/releases/${app}/|\\[${app} `);

export async function openFromHeader(page: Page, app: Remote) {
  const { link, menu } = remotePages[app];
  const header = page.getByRole('banner');
  if (menu) await header.getByRole('button', { name: menu }).press('Enter');
  await header.getByRole('link', { name: link, exact: true }).click();
}

/**
 * On a broken remote's page: it says so, the header leads to every other remote and they work, and
 * back on the page "Try again" brings it up once it is mended. All in one document, with no reload.
 */
export async function expectPageFaultContained(page: Page, broken: Remote, mend: () => unknown) {
  const notice = mountOf(page, broken).getByRole('alert');
  await expect(notice).toContainText('This page is unavailable');
  const document = await page.evaluate(() => performance.timeOrigin);

  for (const app of remotes.filter((app) => app !== broken)) {
    await openFromHeader(page, app);
    await expectPageOf(page, app);
  }
  await openFromHeader(page, broken);
  await expect(notice).toContainText('This page is unavailable');

  await mend();
  await notice.getByRole('button', { name: 'Try again' }).click();
  await expectPageOf(page, broken);
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(document);
}

/**
 * On a sale listing while mortgage is broken: only its widgets are lost, until it is mended. Buy
 * goes with the estimate unless the fault is in a file that only the estimate needs.
 */
export async function expectEstimateFaultContained(page: Page, title: string, mend: () => unknown) {
  const mounts = mountOf(page, 'mortgage');
  const estimate = mounts.filter({ hasText: 'Mortgage estimate' });
  const buy = mounts.filter({ hasText: /^Buy/ });
  await expect(estimate.getByRole('alert')).toContainText(/estimate is unavailable/i);
  await expect(buy).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  const buyIsLost = await buy.getByRole('alert').isVisible();
  await expect(failureNotices(page)).toHaveCount(buyIsLost ? 2 : 1);

  await mend();
  await estimate.getByRole('button', { name: 'Try again' }).click();
  await expect(estimate).toContainText(/GH₵\s?\d/);
  // The estimate's retry may bring Buy back too, so its own is pressed only if it is still there.
  await buy
    .getByRole('button', { name: 'Try again' })
    .evaluateAll((retries: HTMLElement[]) => retries.forEach((retry) => retry.click()));
  await expect(buy.getByRole('button', { name: 'Buy' })).toBeVisible();
  await expect(failureNotices(page)).toHaveCount(0);
}
