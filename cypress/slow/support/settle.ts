import { expect, type Page } from '@playwright/test';

/** Scrolls through the page, so that parts which load on sight appear, and waits for them. */
export async function settle(page: Page) {
  await page.evaluate(async () => {
    for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
      scrollTo({ top, behavior: 'instant' });
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    }
    scrollTo({ top: 0, behavior: 'instant' });
  });
  await page.waitForLoadState('networkidle');
  // That waits only the first time, and the network may be idle before a widget has asked for data.
  await expect(page.locator('[data-loading]:visible')).toHaveCount(0);
}
