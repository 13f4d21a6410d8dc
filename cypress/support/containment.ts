import type { Page } from '@playwright/test';
import type { Site } from './site-client';

/** A page of each remote, and the way to it from the header. */
export const remotePages = {
  marketplace: { path: '/properties', link: 'Properties', menu: null },
  mortgage: { path: '/mortgage', link: 'Mortgage', menu: null },
  account: { path: '/login', link: 'Login', menu: null },
  content: { path: '/faq', link: 'FAQ', menu: 'Contact' },
};

type Remote = keyof typeof remotePages;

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
