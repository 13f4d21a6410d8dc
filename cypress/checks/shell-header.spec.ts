import { desktop, expect, phone, signIn, test } from '../support';
import { withoutMarkup } from '../support/hydration';

const header = (page) => page.getByRole('banner');
const scrollTo = (page, top) => page.evaluate((y) => window.scrollTo(0, y), top);

test.describe('on a desktop', () => {
  test.use(desktop);

  test('the header has the phone number and address, and marks the current page', async ({
    page,
  }) => {
    await page.goto('/properties');

    await expect(header(page).getByRole('link', { name: '030 000 0000' })).toHaveAttribute(
      'href',
      'tel:+233300000000',
    );
    await expect(header(page).getByRole('link', { name: 'hello@example.com' })).toHaveAttribute(
      'href',
      'mailto:hello@example.com',
    );
    await expect(header(page).locator('[aria-current=page]')).toHaveText('Properties');
  });

  test('the Contact menu opens under the pointer, and from the keyboard', async ({ page }) => {
    await page.goto('/');
    const contact = header(page).getByRole('button', { name: 'Contact' });
    const faq = header(page).getByRole('link', { name: 'FAQ' });

    await contact.hover();
    await faq.click();
    await expect(page).toHaveURL('/faq');
    await page.mouse.move(5, 500);
    await expect(faq).toBeHidden();

    await contact.press('Enter');
    await faq.focus();
    await page.keyboard.press('Escape');
    await expect(faq).toBeHidden();
    await expect(contact).toBeFocused();
  });

  test('past 50 px the menu turns translucent, and stays 2rem from the top', async ({ page }) => {
    await page.goto('/');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    const bar = header(page).locator('> div').last();

    await scrollTo(page, 51);
    await expect(bar).toHaveCSS('background-color', 'rgba(255, 255, 255, 0.88)');
    expect((await bar.boundingBox()).y).toBe(32);
    await scrollTo(page, 50);
    await expect(bar).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  });

  test('past 300 px a button leads back to the top', async ({ page }) => {
    await page.goto('/');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    const button = page.getByRole('button', { name: 'Back to top' });

    await scrollTo(page, 301);
    await expect(button).toBeVisible();
    await scrollTo(page, 300);
    await expect(button).toBeHidden();

    await scrollTo(page, 900);
    await button.click();
    await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(0);
  });

  test('using the header from the keyboard leaves the page where it is', async ({ page }) => {
    await page.goto('/faq');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await scrollTo(page, 600);
    await header(page).getByRole('link', { name: 'Home' }).focus();
    await page.keyboard.press('Tab');

    await expect(header(page).getByRole('link', { name: 'Properties' })).toBeFocused();
    expect(await page.evaluate(() => window.scrollY)).toBe(600);
  });

  for (const [address, login] of [
    ['/', '/login'],
    ['/faq?search=land', '/login?from=%2Ffaq%3Fsearch%3Dland'],
    ['/register?from=/faq', '/login?from=%2Ffaq'],
    ['/confirm-email', '/login'],
  ]) {
    test(`Login on ${address} leads to ${login}`, async ({ page }) => {
      await page.goto(address);
      await expect(header(page).getByRole('link', { name: 'Login' })).toHaveAttribute(
        'href',
        login,
      );
    });
  }

  test('eight entries and a signed-in user fit at every width', async ({ page }) => {
    await signIn(page, 'landlord');
    // Chromium does not count a page that a test rewrote as local, and refuses it a local socket.
    await page.routeWebSocket(/realtime/, () => undefined);
    await page.route('**/faq', async (route) => {
      const response = await route.fetch();
      const entries = [
        ...['Home', 'Properties', 'Mortgage', 'About Us', 'Agents', 'Blog'].map((label) => ({
          area: 'main',
          label,
        })),
        ...['Contact', 'Saved'].map((group) => ({ area: 'main', label: group, group })),
        { area: 'account', label: 'Dashboard' },
      ].map((entry, order) => ({ ...entry, order, to: `/page-${order}` }));
      const body = withoutMarkup(await response.text()).replace(
        /"navigation":\[.*?\]/g,
        (own) =>
          `"navigation":${JSON.stringify(own === '"navigation":[]' ? [] : entries.splice(0))}`,
      );
      return route.fulfill({ response, body });
    });
    await page.goto('/faq');
    await expect(header(page).getByRole('button', { name: 'Logout' })).toBeVisible();

    for (const width of [960, 1199, 1200]) {
      await page.setViewportSize({ width, height: 800 });
      await expect(page.locator('html')).toHaveJSProperty('scrollWidth', width);
    }
  });

  test('a login survives a reload, and logging out ends it in every tab', async ({
    page,
    context,
  }) => {
    await signIn(page, 'seeker');
    const otherTab = await context.newPage();
    await otherTab.goto('/faq');
    await expect(header(otherTab).getByRole('button', { name: 'Logout' })).toBeVisible();
    await expect(header(otherTab).getByRole('link', { name: 'Register' })).toBeHidden();
    // A tab may hear of the logout before its storage changes.
    await otherTab.evaluate(() => {
      const earlier = { ...localStorage };
      const read = Storage.prototype.getItem;
      Storage.prototype.getItem = function (key) {
        return read.call(this, key) ?? earlier[key] ?? null;
      };
    });

    const askedAgain = otherTab.waitForResponse('**/rpc/faq_page*');
    await header(page).getByRole('button', { name: 'Logout' }).click();
    await expect(page).toHaveURL('/login');
    await expect(header(otherTab).getByRole('link', { name: 'Login' })).toBeVisible();
    expect((await askedAgain).status()).toBe(200);
    await expect(otherTab.getByRole('main')).toContainText(/\d+ questions/);
  });

  test('logging out works without a connection to the server', async ({ page, expectProblem }) => {
    expectProblem(/Failed to fetch|ERR_FAILED/);
    await signIn(page, 'seeker');
    await page.route('**/auth/v1/logout*', (route) => route.abort());

    await header(page).getByRole('button', { name: 'Logout' }).click();
    await expect(page).toHaveURL('/login');
    await page.reload();
    await expect(header(page).getByRole('link', { name: 'Login' })).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use(phone);

  test('the menu stays 2rem from the top, unless the phone is on its side', async ({ page }) => {
    await page.goto('/faq');
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    const barTop = async () => (await header(page).locator('> div').last().boundingBox()).y;

    await scrollTo(page, 600);
    expect(await barTop()).toBe(32);
    await page.setViewportSize({ width: 740, height: 360 });
    await expect.poll(barTop).toBe(0);
  });

  test('a link below the open Contact list answers the first tap', async ({ page }) => {
    await page.goto('/');
    await header(page).getByRole('button', { name: 'Menu' }).tap();
    await header(page).getByRole('button', { name: 'Contact' }).tap();
    await header(page).getByRole('link', { name: 'Login' }).tap();

    await expect(page).toHaveURL('/login');
  });

  test('the menu opens from a button, toggles Contact, and closes on arrival', async ({ page }) => {
    await page.goto('/');
    const menu = page.getByRole('navigation', { name: 'Main' });
    await expect(menu).toBeHidden();

    await header(page).getByRole('button', { name: 'Menu' }).tap();
    await menu.getByRole('button', { name: 'Contact' }).tap();
    await menu.getByRole('link', { name: 'FAQ' }).tap();
    await expect(page).toHaveURL('/faq');
    await expect(menu).toBeHidden();

    await page.goBack();
    await expect(page).toHaveURL('/');
    await expect(menu).toBeHidden();
  });
});
