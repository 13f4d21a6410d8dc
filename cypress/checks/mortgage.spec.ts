import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect, signIn, test } from '../support';

const payment = (page: Page) =>
  page.getByRole('region', { name: 'Payment summary' }).getByRole('status');

test('the old calculator address keeps its figures', async ({ page }) => {
  await page.goto('/calculator?amount=350000');
  await expect(page).toHaveURL('/mortgage?amount=350000');
  await expect(payment(page)).toContainText('GH₵7,203.96');
  await expect(page.getByRole('row', { name: /^Year 15 / })).toContainText(/GH₵0\.00$/);
});

test('fast typing in the middle of a figure keeps every digit and the caret', async ({ page }) => {
  await page.goto('/mortgage?amount=10');
  const value = page.getByLabel('Property value');
  await value.press('End');
  await value.press('ArrowLeft');
  await page.keyboard.type('234567');
  await expect(value).toHaveValue('12345670');
  await expect(value).toHaveJSProperty('selectionStart', 7);
  await expect(page).toHaveURL('/mortgage?amount=12345670');
});

test('typed figures survive a reload, and Back leaves in one step', async ({ page }) => {
  await page.goto('/faq');
  await page.getByRole('banner').getByRole('link', { name: 'Mortgage' }).click();
  await page.getByRole('link', { name: 'Start Free Calculation' }).click();
  await page.keyboard.type('GH₵250k');
  await page.getByLabel('Down payment').pressSequentially('50,000');
  await page.getByLabel('Interest rate').fill('7,5%');
  await expect(payment(page)).toContainText('GH₵1,854.02');
  // The result follows the fields at once, and the address a moment later.
  await expect(page).toHaveURL(/rate=7%2C5%25/);

  await page.reload();
  await expect(page.getByLabel('Property value')).toHaveValue('GH₵250k');
  await expect(payment(page)).toContainText('GH₵1,854.02');
  await page.goBack();
  await expect(page).toHaveURL('/faq');
});

test('a budget link opens the search, and Back restores the calculation', async ({ page }) => {
  await page.goto('/mortgage');
  await page.getByLabel('Property value').fill('350k');
  await page.getByLabel('City').selectOption('Kumasi');
  await expect(page).toHaveURL(/kumasi/i);
  await page.getByRole('link', { name: 'Rentals up to GH₵7,203 a month' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Kumasi');
  await page.goBack();
  await expect(payment(page)).toContainText('GH₵7,203.96');

  await page.getByRole('link', { name: 'Homes for sale up to GH₵350,000' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Homes for sale in Kumasi');
  await expect(page.getByRole('article').first()).toContainText('bedroom');
});

test('the largest figures fit the narrowest phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(
    '/mortgage?amount=1bn&rate=100&term=25&propertyTax=1bn&income=1bn&savings=1bn&extraYearly=1',
  );
  await expect(page.getByText('You could afford')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Payments by year' })).toBeVisible();
  await expect(page.locator('html')).toHaveJSProperty('scrollWidth', 320);
});

test('a phone shows every column of the yearly table at once', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/mortgage?amount=5m&term=25');
  const table = page.getByRole('region', { name: 'Payments by year' });
  await expect(table.getByRole('row', { name: 'Total 5,000,000 25,079,107' })).toBeVisible();
  await table.getByRole('button', { name: 'Year 25' }).click();
  expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test('a listing’s estimate fills its reserved space and agrees with the calculator', async ({
  page,
  site,
}) => {
  const { remotes } = await site.registry();
  const widget = remotes.flatMap(({ widgets }) => widgets).find(({ id }) => id === 'estimate');
  await page.goto('/properties?type=buy&minPrice=1000000');
  await page.getByRole('main').locator('a[href^="/properties/"]').first().click();

  const estimate = page.getByRole('region', { name: 'Mortgage estimate' });
  const figure = await estimate.locator('strong').innerText();
  for (const width of [320, 360, 1440]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(estimate).toHaveJSProperty('offsetHeight', widget?.reservedHeight);
  }
  await estimate.getByRole('link', { name: 'Open the calculator' }).click();
  await expect(payment(page)).toContainText(figure);
});

test('the shipped fees add up, and the schedule downloads and prints cleanly', async ({ page }) => {
  await page.goto('/mortgage?amount=500k&downPayment=20%25');
  await page.getByText('Cash to close').click();
  await expect(page.getByText('GH₵128,000.00')).toBeVisible();

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download CSV' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(
    /\n180,15,8233\.09,.*,0\.00\r\n$/,
  );

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('GH₵500,000.00')).toBeVisible();
  await expect(page.getByRole('table')).toBeVisible();
  await expect(
    page.locator('a:visible, input:visible, summary:visible').filter({ hasNotText: /^Skip/ }),
  ).toHaveCount(0);
});

test('a member subscribes to rate alerts, saves twice to keep one, and deletes it', async ({
  page,
  site,
  expectProblem,
}) => {
  // The database's answer to the second save.
  expectProblem(/409/);
  await signIn(page, await site.confirmedUser(), '/mortgage?amount=350000');
  const press = (name: string | RegExp) => page.getByRole('button', { name }).last().click();

  await press('Subscribe to rate alerts');
  await expect(page.getByRole('dialog', { name: 'Subscribed Successfully!' })).toContainText(
    'You will now receive updates when mortgage rates change.',
  );
  await press('Done');
  await page.reload();
  await press('Unsubscribe');
  await expect(page.getByRole('button', { name: 'Subscribe to rate alerts' })).toBeVisible();

  await press('Save Calculation');
  await press('Done');
  await press('Save Calculation');
  await page.getByRole('link', { name: 'View saved' }).click();
  await expect(page.getByText('1 calculation')).toBeVisible();
  await press(/^Delete: /);
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No saved calculations found.')).toBeVisible();
});
