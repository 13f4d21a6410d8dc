import { expect, type Page, type Request } from '@playwright/test';

/** Moves about a loaded site as its own links do, which costs a fraction of loading each page. */
export function inAppBrowser(page: Page) {
  const pending = new Set<Request>();
  page.on('request', (request) => {
    if (['fetch', 'script', 'stylesheet'].includes(request.resourceType())) pending.add(request);
  });
  page.on('requestfinished', (request) => pending.delete(request));
  page.on('requestfailed', (request) => pending.delete(request));

  /** Brings each screenful into view, since some parts load on sight. */
  const isDrawn = () =>
    page.evaluate(async () => {
      for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
        scrollTo({ top, behavior: 'instant' });
        await new Promise(requestAnimationFrame);
      }
      await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 500 }));
      const placeholders = [...document.querySelectorAll('[data-loading]')];
      return (
        !!document.querySelector('main h1') && !placeholders.some((each) => each.checkVisibility())
      );
    });

  return async function open(address: string) {
    await page.evaluate((to) => {
      history.pushState(null, '', to);
      dispatchEvent(new PopStateEvent('popstate'));
    }, address);
    const isSettled = async () => pending.size === 0 && (await isDrawn()) && pending.size === 0;
    await expect
      .poll(isSettled, { message: `${address} finishes loading`, intervals: [25] })
      .toBe(true);
  };
}
