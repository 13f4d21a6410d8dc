import { expect, type Page } from '@playwright/test';
import { hydrated } from './hydration';
import { expectPageOf, mountOf } from './routes';

export const scriptBudgetInBytes = 170_000;

const price = /GH₵\s?\d/;

/** The pages that visitors arrive on. `:listing` stands for a listing's address. */
export const landingPages = [
  { name: 'home', app: 'marketplace', path: '/', content: price },
  { name: 'results', app: 'marketplace', path: '/properties', content: price },
  { name: 'listing', app: 'marketplace', path: ':listing', content: price },
  { name: 'calculator', app: 'mortgage', path: '/mortgage', content: /Down payment/i },
];

type LandingPage = (typeof landingPages)[number];

export const addressOf = ({ path }: LandingPage, siteUrl: string, listingPath: string) =>
  siteUrl + path.replace(':listing', listingPath);

const isCode = (url: string) => /\.(js|css)(\?|$)/.test(url);

/**
 * Opens a page in two round trips: only the HTML and the code that it names arrive, and every other
 * request waits for ever. It fails unless the content shows after the first, and is hydrated after the second.
 */
export async function openInTwoRoundTrips(
  page: Page,
  address: string,
  { app, content }: LandingPage,
) {
  const html = await (await fetch(address)).text();
  const named = [...html.matchAll(/(?:src|href)="(\/(?:releases|_site)\/[^"]+)"/g)]
    .map(([, file = '']) => new URL(file, address).href)
    .filter(isCode);

  let sendCode = () => undefined as unknown;
  const contentShown = new Promise((resolve) => (sendCode = () => resolve(true)));
  const delivered: string[] = [];
  await page.route('**', async (route) => {
    const url = route.request().url();
    if (url === address) return route.continue();
    if (!named.includes(url)) return;
    await contentShown;
    delivered.push(url);
    await route.continue();
  });
  await page.goto(address, { waitUntil: 'commit' });
  await expectPageOf(page, app);
  await expect(mountOf(page, app).first()).toContainText(content);
  sendCode();
  await hydrated(page);

  const scripts = [];
  for (const url of named.filter((each) => !each.endsWith('.css'))) {
    const response = await page.request.get(url, { headers: { 'Accept-Encoding': 'br' } });
    const code = await response.text();
    const { 'content-encoding': encoding, 'content-length': length } = response.headers();
    scripts.push({ url, code, encoding, bytes: Number(length ?? code.length) });
  }
  return {
    named,
    downloaded: delivered,
    scripts,
    scriptBytes: scripts.reduce((total, { bytes }) => total + bytes, 0),
    otherRemotesCode: named.filter(
      (url) => !new RegExp(`/(_site|releases/(shell|${app}))/`).test(url),
    ),
  };
}
