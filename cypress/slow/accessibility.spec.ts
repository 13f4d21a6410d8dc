import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '../support';
import { visitEveryRoute } from '../support/visit-routes';
import { settle } from './support/settle';

async function expectUsable(page) {
  await settle(page);
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect.soft(found, `axe on ${page.url()}`).toEqual([]);

  const overflow = await page
    .locator('html')
    .evaluate((html) => html.scrollWidth - html.clientWidth);
  expect.soft(overflow, `sideways scroll on ${page.url()}`).toBe(0);
}

for (const width of [320, 360, 1440]) {
  test.describe(`at ${width} px`, () => {
    // Without motion, contrast is never measured in the middle of a fade.
    test.use({ viewport: { width, height: 800 }, contextOptions: { reducedMotion: 'reduce' } });

    test('axe finds nothing and nothing scrolls sideways on any route', ({ page, site }) =>
      visitEveryRoute(page, site, () => expectUsable(page)));

    test('nor on the not-found page', async ({ page, expectProblem }) => {
      expectProblem(/404.*no-such-page/);
      await page.goto('/no-such-page');
      await expect(page.getByRole('heading', { name: 'Page Not Found' })).toBeVisible();
      await expectUsable(page);
    });
  });
}
