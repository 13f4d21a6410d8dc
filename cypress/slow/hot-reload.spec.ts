import { expect } from '../support';
import { changeCalculatorHeading } from './support/edit-source';
import { test } from './support/test';

test('efie dev shows an edit without losing what was typed', async ({ page, efie, workspace }) => {
  const url = await efie({ workspace, command: ['dev', 'mortgage'] }).ready();
  const rate = page.getByRole('textbox', { name: /interest rate/i });

  await page.goto(`${url}/mortgage`);
  await rate.fill('17.5');
  await page.evaluate(() => Object.assign(self, { notReloaded: true }));
  const field = await rate.elementHandle();

  await changeCalculatorHeading(workspace, 'An edited heading');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('An edited heading', {
    timeout: 120_000,
  });
  await expect(rate).toHaveValue('17.5');
  expect(await page.evaluate(() => 'notReloaded' in self)).toBe(true);
  expect(await field.evaluate((element) => element.isConnected), 'the same field').toBe(true);

  const markup = async () => (await page.request.get(`${url}/mortgage`)).text();
  await expect.poll(markup).toContain('<h1>An edited heading</h1>');
  expect((await page.request.get(`${url}/releases/mortgage/dev/server.cjs`)).status()).toBe(404);
  await page.goto(`${url}/properties/1`);
  await page.getByRole('button', { name: 'Buy' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
});
