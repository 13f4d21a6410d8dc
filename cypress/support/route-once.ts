import type { Page } from '@playwright/test';

/**
 * Handles the next request that matches, or the next few. Playwright's own `times` turns
 * interception off afterwards, and a request that starts at that moment is never answered.
 */
export function routeOnce(page: Page, ...[url, handle, options]: Parameters<Page['route']>) {
  let left = options?.times ?? 1;
  return page.route(url, (route, request) =>
    left-- > 0 ? (handle(route, request) as unknown) : route.fallback(),
  );
}
