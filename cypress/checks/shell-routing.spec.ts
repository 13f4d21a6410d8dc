import { desktop, expect, sampleCredentials, signIn, test, uniqueEmail } from '../support';
import { withoutMarkup } from '../support/hydration';
import { tokenHashIn } from '../support/site-client';

test.use(desktop);

const scrollPosition = (page) => page.evaluate(() => Math.round(window.scrollY));

/** Has the registry in every page say that the FAQ is for these visitors only. */
async function guardFaq(page, access) {
  await page.route('**/faq*', async (route) => {
    if (route.request().resourceType() !== 'document') return route.fallback();
    const response = await route.fetch();
    const body = withoutMarkup(await response.text()).replace(
      '{"path":"/faq",',
      `$&"access":"${access}",`,
    );
    return route.fulfill({ response, body });
  });
}

test('a move to another page sets the title, starts at the top and moves focus there', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('contentinfo').getByRole('link', { name: 'FAQ' }).click();

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Knowledge Compendium');
  await expect(page).toHaveTitle(/FAQ.* \| Efie$|Questions.* \| Efie$/i);
  await expect(page.getByRole('main')).toBeFocused();
  expect(await scrollPosition(page)).toBe(0);
});

test('Back and a reload return to the same place in the results', async ({ page }) => {
  await page.goto('/properties?type=rent');
  const link = page.getByRole('article').last().getByRole('heading').getByRole('link');
  await page.locator('html[data-laid-out]').waitFor();
  await link.scrollIntoViewIfNeeded();
  const position = await scrollPosition(page);
  expect(position).toBeGreaterThan(300);

  await link.dispatchEvent('click', { button: 0 });
  await expect(page).toHaveURL(/\/properties\/\d+/);
  await expect.poll(() => scrollPosition(page)).toBe(0);

  await page.goBack();
  await expect.poll(() => scrollPosition(page)).toBe(position);
  await page.reload();
  await expect.poll(() => scrollPosition(page)).toBe(position);

  await page.goto('/faq');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.goBack();
  await expect.poll(() => scrollPosition(page)).toBe(position);
});

test('the first Tab offers to skip the header', async ({ page }) => {
  await page.goto('/faq');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();

  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('an unknown address says so, and its search finds properties', async ({
  page,
  expectProblem,
}) => {
  expectProblem(/status of 404/);
  await page.goto('/no/such/page');
  await expect(page).toHaveTitle('Page Not Found | Efie');
  await expect(page.getByRole('link', { name: 'Return Home' })).toHaveAttribute('href', '/');
  await expect(page.getByRole('link', { name: 'Browse Properties' })).toHaveAttribute(
    'href',
    '/properties',
  );

  await page.getByRole('searchbox').fill(' East Legon ');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/properties?search=East+Legon');
  await expect(page.getByRole('article').first()).toContainText('East Legon');
});

test('a guarded page sends a visitor through login and back', async ({ page }) => {
  const { email, password } = sampleCredentials('seeker');
  await guardFaq(page, 'signed-in');
  await page.goto('/faq?search=land');
  await expect(page).toHaveURL('/login?from=%2Ffaq%3Fsearch%3Dland');

  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/faq?search=land');

  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Knowledge Compendium');
});

test("an admin's page opens for an admin", async ({ page }) => {
  await signIn(page, 'admin');
  await guardFaq(page, 'admin');
  await page.goto('/faq');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Knowledge Compendium');
});

test("an admin's page stays shut to someone whose metadata claims the role", async ({
  page,
  site,
}) => {
  await signIn(page, await site.confirmedUser({ full_name: 'Sample Visitor', role: 'admin' }));
  await guardFaq(page, 'admin');
  await page.goto('/faq');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('You cannot open this page');
});

test("a redirecting link signs in, and leaves its tokens nowhere in the browser's history", async ({
  page,
  site,
}) => {
  const email = uniqueEmail();
  await (await site.supabase()).auth.signUp({ email, password: 'a long password' });
  await page.goto('/faq');
  const token = tokenHashIn(await site.mailedLink(email));
  await page.goto(`/auth/v1/verify?type=signup&token=${token}`);
  await expect(page.getByRole('button', { name: 'Logout' })).toBeVisible();
  expect(page.url()).not.toContain('token');

  await page.goBack();
  await expect(page).toHaveURL('/faq');
});
