import type { Page } from '@playwright/test';

export const hydrated = (page: Page) =>
  page.locator('#efie-root[data-waiting]').waitFor({ state: 'detached' });

/** Has `goto` and `reload` end once the page is hydrated, unless a test says what to wait for. */
export function waitForHydration(page: Page) {
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  async function finish<Result>(opening: Promise<Result>, waitUntil?: string) {
    const result = await opening;
    if (!waitUntil) await hydrated(page);
    return result;
  }
  page.goto = (address, options) => finish(goto(address, options), options?.waitUntil);
  page.reload = (options) => finish(reload(options), options?.waitUntil);
}

/** Opens a page whose script does not come until the function that this gives is called. */
export async function openWithoutCode(page: Page, address: string, held = /\/releases\/.*\.js$/) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(held, (route) => released.then(() => route.continue()).catch(() => undefined));
  await page.goto(address, { waitUntil: 'domcontentloaded' });
  await page.waitForFunction(() => '__efiePresses' in self);
  return async () => {
    release();
    await hydrated(page);
  };
}

/** For a test that alters a page's registry, which its markup would then not match. */
export const withoutMarkup = (html: string) =>
  html
    .replace(/<div id="efie-root"[^]*(?=<span id="efie-end">)/, '<div id="efie-root"></div>')
    .replace(/,"renderedModule":"[^"]*"/, '');
