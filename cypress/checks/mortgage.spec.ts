import type { Page } from '@playwright/test';
import { expect, test } from '../support';

const payment = (page: Page) =>
  page.getByRole('region', { name: 'Payment summary' }).getByRole('status');

test('the old calculator address keeps its figures', async ({ page }) => {
  await page.goto('/calculator?amount=350000');
  await expect(page).toHaveURL('/mortgage?amount=350000');
  await expect(payment(page)).toContainText('GH₵7,203.96');
  await expect(page.getByRole('row', { name: /^15 / })).toContainText(/GH₵0\.00$/);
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
  await page.getByRole('link', { name: 'Rentals up to GH₵7,203 a month' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Kumasi');
  await page.goBack();
  await expect(payment(page)).toContainText('GH₵7,203.96');
});

test('the largest figures fit the narrowest phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/mortgage?amount=1bn&rate=100&term=25&propertyTax=1bn');
  await expect(page.getByRole('table')).toBeVisible();
  await expect(page.locator('html')).toHaveJSProperty('scrollWidth', 320);
});

test('a phone shows every column of the yearly table at once', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/mortgage?amount=5m&term=25');
  const table = page.getByRole('region', { name: 'Payments by year' });
  await expect(table.getByRole('row', { name: 'Total 5,000,000 25,079,107' })).toBeVisible();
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
