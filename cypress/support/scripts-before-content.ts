import type { Page } from '@playwright/test';

/**
 * Notes every script that the next page asks for until it shows its heading. It goes by the order
 * of changes to the document, so the answer does not depend on how fast the machine is.
 */
export async function watchScriptsBeforeContent(page: Page) {
  await page.addInitScript(() => {
    const addresses = new Set<string>();
    Reflect.set(self, 'scriptsBeforeContent', addresses);

    new MutationObserver((changes, observer) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        if (node instanceof HTMLScriptElement && node.src) addresses.add(node.src);
        if (node instanceof HTMLLinkElement && node.as === 'script') addresses.add(node.href);
        // Not the heading of the opening, which comes before any of the page's code has run.
        const isContent =
          node instanceof Element && node.matches('main h1, main :has(h1), :has(main h1)');
        if (isContent) return observer.disconnect();
      }
    }).observe(document, { childList: true, subtree: true });
  });

  return () => page.evaluate(() => [...(Reflect.get(self, 'scriptsBeforeContent') as Set<string>)]);
}
