import { expect, signIn, test } from '../support';
import { expectUsable, expectUsableAtEachWidth } from './support/expect-usable';

// Without motion, contrast is never measured in the middle of a fade.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('axe finds nothing and nothing scrolls sideways on the not-found page', async ({
  page,
  expectProblem,
}) => {
  expectProblem(/404.*no-such-page/);
  await page.goto('/no-such-page');
  await expect(page.getByRole('heading', { name: 'Page Not Found' })).toBeVisible();
  await expectUsableAtEachWidth(page);
});

test('nor in the dashboard’s phone menu', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 800 });
  await signIn(page, 'landlord');
  await page.getByRole('button', { name: 'Dashboard menu' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectUsable(page);
});

test('nor in the profile and its deletion dialog', async ({ page }) => {
  await signIn(page, 'landlord', '/dashboard/profile');
  const opener = page.getByRole('button', { name: 'Delete my account' });
  await expect(opener).toBeVisible();
  await expectUsableAtEachWidth(page);
  await opener.click();
  await expect(page.getByRole('heading', { name: 'What is kept' })).toBeVisible();
  await expectUsableAtEachWidth(page);
});
