import { filesFor, releaseUrl } from '@efie/contract/core';
import type { Locator, Page } from '@playwright/test';
import { expectPageOf } from './routes';
import type { Site } from './site-client';

export const saveData = (page: Page) =>
  page.addInitScript(
    `Object.defineProperty(NetworkInformation.prototype, 'saveData', { value: true })`,
  );

/** A finger that comes down on the link, and does not lift. */
async function touch(link: Locator) {
  await link.scrollIntoViewIfNeeded();
  const { x = 0, y = 0 } = (await link.boundingBox()) ?? {};
  const session = await link.page().context().newCDPSession(link.page());
  const touchPoints = [{ x: x + 10, y: y + 10 }];
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
}

const gestures = {
  hover: (link: Locator) => link.hover(),
  touch,
  focus: (link: Locator) => link.focus(),
};

type Gesture = keyof typeof gestures;

/**
 * Goes from the home page to the calculator, which is another remote's. Gives the calculator's files
 * that the gesture did not fetch, and so were left to wait for.
 */
export async function filesAwaitedAfter(gesture: Gesture, page: Page, site: Site) {
  const mortgage = (await site.registry()).remotes.find(({ app }) => app === 'mortgage');
  const route = mortgage?.routes.find(({ path }) => path === '/mortgage');
  if (!mortgage || !route) throw new Error('The calculator is not live.');
  const needed = filesFor(mortgage, route.module).map((file) => releaseUrl(mortgage, file));

  await page.goto(site.url);
  // This is loaded after the first content, as prefetching is.
  await page
    .locator('script[src*=weak-signal], main > [aria-live]')
    .first()
    .waitFor({ state: 'attached' });
  const link = page.getByRole('main').getByRole('link', { name: 'Mortgage Calculator' }).first();
  const isSeen = await link.evaluateHandle((element) => {
    const seen = { already: false };
    for (const sign of ['pointerover', 'focusin'])
      element.addEventListener(sign, () => (seen.already = true));
    return seen;
  });
  const tagged = () =>
    page
      .locator('script[src], link[rel=stylesheet]')
      .evaluateAll((tags) =>
        tags.map((tag) => tag.getAttribute('src') ?? tag.getAttribute('href')),
      );

  const before = await tagged();
  await gestures[gesture](link);
  await page.waitForFunction((seen) => seen.already, isSeen);
  const prefetched = (await tagged()).filter((path) => !before.includes(path));

  await link.dispatchEvent('click', { button: 0 });
  await expectPageOf(page, 'mortgage');
  const awaited = (await tagged()).filter(
    (path) => needed.includes(path?.split('?')[0] ?? '') && !prefetched.includes(path),
  );
  return { needed, prefetched, awaited };
}
