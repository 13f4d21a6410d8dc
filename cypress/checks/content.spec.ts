import { expect, test } from '../support';

test('a search of the FAQ opens its answers and survives a reload', async ({ page }) => {
  await page.goto('/faq');
  await page.getByRole('searchbox', { name: 'Search questions' }).pressSequentially('stamp duty');
  await expect(page).toHaveURL('/faq?search=stamp+duty');

  await page.reload();
  await expect(page.getByText(/Allow for stamp duty/)).toBeVisible();
  await expect(page.getByText('How long does a sale take?')).toBeHidden();
});

test('the FAQ link in the footer clears a search that found nothing', async ({ page }) => {
  await page.goto('/faq');
  const search = page.getByRole('searchbox', { name: 'Search questions' });
  await search.fill('snow');
  await expect(page.getByText('No matching questions found.')).toBeVisible();

  await page.getByRole('contentinfo').getByRole('link', { name: 'FAQ' }).click();
  await expect(search).toHaveValue('');
  await expect(page.getByRole('heading', { name: 'Buying' })).toBeVisible();
});

test('an answer opens from the keyboard and leads to another app’s page', async ({ page }) => {
  await page.goto('/faq');
  await page.locator('summary', { hasText: 'How much can I borrow' }).press('Enter');
  await page.getByRole('link', { name: 'Work out a monthly payment' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mortgage Calculator');
});
