import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { settle } from './settle';

/** Axe finds nothing, and nothing scrolls sideways. Soft, so that one run lists every fault. */
export async function expectUsable(page: Page) {
  await settle(page);
  const where = `${page.url()} at ${page.viewportSize()?.width} px`;
  // Quicker: what passed is not described, and no second tab is opened to merge frames.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const found = (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect.soft(found, `axe on ${where}`).toEqual([]);

  const overflow = await page
    .locator('html')
    .evaluate((html) => html.scrollWidth - html.clientWidth);
  // An open dialog keeps the scrollbar’s gutter, which makes this negative.
  expect.soft(overflow, `sideways scroll on ${where}`).toBeLessThanOrEqual(0);
}
