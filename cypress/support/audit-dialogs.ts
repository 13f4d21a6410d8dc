import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Browser, type BrowserContext, type Page } from '@playwright/test';

interface DialogCopy {
  title: string;
  html: string;
  stylesheets: string[];
}

declare const window: Window & {
  dialogSeen: (copy: DialogCopy) => Promise<void>;
  axe: { run: (within: Element, options: object) => ReturnType<AxeBuilder['analyze']> };
};

/** Runs in the page. Of each dialog it reports the fullest state, within its ancestors' tags. */
function copyDialogs() {
  const longest = new Map<string, number>();
  new MutationObserver(() => {
    for (const dialog of document.querySelectorAll('dialog[open]')) {
      const title = dialog.querySelector('h2, h3')?.textContent ?? '';
      let html = dialog.outerHTML.replace('<dialog', '<dialog data-audited');
      if (html.length <= (longest.get(title) ?? 0)) continue;
      longest.set(title, html.length);

      if (dialog.matches(':modal')) html = html.replace('<dialog', '<dialog data-modal');
      // As plain boxes, since a parser would not put a dialog inside a paragraph or a lone row.
      for (let outer = dialog.parentElement; outer; outer = outer.parentElement) {
        html = `<div class="${outer.className}">${html}</div>`;
      }
      const stylesheets = [...document.styleSheets].flatMap(({ href }) => href ?? []);
      void window.dialogSeen({ title, html, stylesheets });
    }
  }).observe(document, { childList: true, subtree: true, attributeFilter: ['open'] });
}

// Fetched at once, because a test's own site may have stopped by the time of the audit.
const styles = new Map<string, Promise<string>>();
function stylesAt(address: string) {
  const text = styles.get(address) ?? fetch(address).then((response) => response.text());
  styles.set(address, text);
  return text;
}

/** Collects every dialog that a test opens, by title. */
export async function watchDialogs(context: BrowserContext) {
  const dialogs = new Map<string, DialogCopy>();
  await context.exposeFunction('dialogSeen', (copy: DialogCopy) => {
    dialogs.set(copy.title, copy);
    copy.stylesheets.forEach((address) => void stylesAt(address).catch(() => undefined));
  });
  await context.addInitScript(copyDialogs);
  return dialogs;
}

async function faultsOfShownDialog() {
  const dialog = document.querySelector<HTMLDialogElement>('[data-audited]');
  if (!dialog) return ['The copy has no dialog.'];
  if (dialog.hasAttribute('data-modal') && !dialog.matches(':modal')) {
    dialog.open = false;
    dialog.showModal();
  }
  const { violations } = await window.axe.run(dialog, { resultTypes: ['violations'] });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  const { left, right } = dialog.getBoundingClientRect();
  const overflows = left < 0 || right > innerWidth || dialog.scrollWidth > dialog.clientWidth;
  return overflows ? [...faults, 'It does not fit the width.'] : faults;
}

let openBench: Promise<Page> | undefined;

/** One page for all of a worker's tests, because loading axe takes longer than an audit. */
async function createBench(browser: Browser) {
  const context = await browser.newContext({ isMobile: false, reducedMotion: 'reduce' });
  const page = await context.newPage();
  await page.setContent('<!doctype html>');
  await new AxeBuilder({ page }).setLegacyMode().analyze();
  return page;
}

/**
 * Gives axe each dialog's markup and styles again, in a page that has axe loaded. Done in the test's
 * own page, the resizing and the wait would change what the test is about.
 */
export async function auditDialogs(browser: Browser, dialogs: Iterable<DialogCopy>) {
  for (const { title, html, stylesheets } of dialogs) {
    const bench = await (openBench ??= createBench(browser));
    const css = await Promise.all(stylesheets.map(stylesAt));
    const page = `<style>${css.join('</style><style>')}</style>${html}`;
    await bench.evaluate((markup) => void (document.body.innerHTML = markup), page);
    for (const width of [1440, 360]) {
      await bench.setViewportSize({ width, height: 800 });
      const faults = await bench.evaluate(faultsOfShownDialog);
      expect.soft(faults, `axe on the dialog "${title}" at ${width} px`).toEqual([]);
    }
  }
}
