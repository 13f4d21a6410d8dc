import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { settle } from './settle';

const whereIs = (page: Page) => `${page.url()} at ${page.viewportSize()?.width} px`;

async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page
    .locator('html')
    .evaluate((html) => html.scrollWidth - html.clientWidth);
  // An open dialog keeps the scrollbar’s gutter, which makes this negative.
  expect.soft(overflow, `sideways scroll on ${whereIs(page)}`).toBeLessThanOrEqual(0);
}

/** Axe finds nothing, and nothing scrolls sideways. Soft, so that one run lists every fault. */
export async function expectUsable(page: Page) {
  await settle(page);
  // Quicker: what passed is not described, and no second tab is opened to merge frames.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const found = (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect.soft(found, `axe on ${whereIs(page)}`).toEqual([]);
  await expectNoSidewaysScroll(page);
}

/** Resizing is far quicker than loading the page again. At 320 px the layout is that of 360. */
export async function expectUsableAtEachWidth(page: Page) {
  for (const width of [1440, 360]) {
    await page.setViewportSize({ width, height: 800 });
    await expectUsable(page);
  }
  await page.setViewportSize({ width: 320, height: 800 });
  await expectNoSidewaysScroll(page);
}
