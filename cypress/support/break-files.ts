import type { Page, Route } from '@playwright/test';

/** What a bad network or a bad CDN does to a request. */
const faults = {
  missing: (route: Route) => route.fulfill({ status: 404, body: 'Not found' }),
  /** As from a host that answers every unknown address with its home page. */
  html: (route: Route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html><p>Hi' }),
  hung: () => undefined,
  /** The file would still work, so only its hash can tell. */
  async tampered(route: Route) {
    const response = await route.fetch();
    const contentType = response.headers()['content-type'];
    const addition = contentType?.includes('css') ? ':root{--tampered:1}' : ';self.tampered=true;';
    await route.fulfill({ contentType, body: `${await response.text()}\n${addition}` });
  },
};

type Fault = keyof typeof faults;

/** Breaks every request whose path starts with one of these, and gives the function that repairs it. */
export async function breakFiles(page: Page, fault: Fault, paths: string[]) {
  let broken = true;
  await page.route(
    ({ pathname }) => paths.some((path) => pathname.startsWith(path)),
    (route) => (broken ? faults[fault](route) : route.continue()),
  );
  return () => void (broken = false);
}

export function tamperingTookEffect(page: Page) {
  return page.evaluate(
    () =>
      'tampered' in self || getComputedStyle(document.body).getPropertyValue('--tampered') !== '',
  );
}
