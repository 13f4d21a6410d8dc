import { desktop, expect, phone, signIn, test } from '../support';
import { hydrated, openWithoutCode } from '../support/hydration';
import { saleListing } from '../support/routes';
import { field } from '../support/sign-in';

const publicPages = async (site) => ({
  '/': /GH₵\d/,
  '/properties?type=rent': /GH₵\d/,
  [(await saleListing(site)).address]: /Mortgage estimate\s*GH₵\d/,
  '/agents': /\d+ agents/,
  '/agents/1': /Get in touch/,
  '/mortgage?amount=400000': /Monthly payment\s*GH₵8,233.09/,
  '/blog': /min read/,
  '/blog/understanding-mortgage-rates': /Read next/,
  '/faq': /\d+ questions/,
  '/about': /About Efie/,
  '/contact': /Send Message/,
  '/terms': /Terms and Conditions/,
});

/** Runs in the page. Notes what the first screen has and where, and gives what has changed since. */
function watchFirstScreen() {
  const placeOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [element.isConnected, x, y, width, height, getComputedStyle(element).color].join();
  };
  const shown = [
    ...document.querySelectorAll('[aria-label=Main] a, main :is(h1, h2, h3, p, img, input)'),
  ]
    .filter((element) => element.checkVisibility({ contentVisibilityAuto: true }))
    .filter((element) => element.getBoundingClientRect().top < innerHeight);
  const before = shown.map(placeOf);
  return () =>
    shown.filter((each, index) => placeOf(each) !== before[index]).map((each) => each.outerHTML);
}

for (const [name, screen, account] of [
  ['a visitor on a phone', phone],
  ['a member at a desk', desktop, 'seeker'],
]) {
  test.describe(name, () => {
    test.use(screen);

    // A mismatch is a page error, which fails any test.
    test('gets each public page whole before any script, and nothing moves when that comes', async ({
      page,
      site,
    }) => {
      if (account) await signIn(page, account, '/faq');
      for (const [address, content] of Object.entries(await publicPages(site))) {
        const sendCode = await openWithoutCode(page, address);
        await expect(page.getByRole('main')).toContainText(content);
        await expect(page.locator('footer')).toContainText('Get our newsletter');
        if (account) await expect(page.getByRole('link', { name: 'Login' })).toBeHidden();
        await page.evaluate(() => document.fonts.ready);
        const changes = await page.evaluateHandle(watchFirstScreen);

        await sendCode();
        if (account) await expect(page.getByRole('button', { name: 'Logout' })).toBeVisible();
        expect(await changes.evaluate((read) => read()), address).toEqual([]);
      }
    });
  });
}

test('a member’s bell takes the place that was held for it', async ({ page }) => {
  await signIn(page, 'seeker', '/faq');
  let send;
  const held = new Promise((resolve) => (send = resolve));
  await page.route('**/releases/account/**', (route) => held.then(() => route.continue()));
  await page.reload({ waitUntil: 'commit' });
  const widget = page.getByRole('banner').locator('[data-app=account]');
  await expect(widget.locator('[data-loading]')).toBeVisible();
  const place = await widget.boundingBox();

  send();
  await expect(widget.getByRole('link')).toBeVisible();
  expect(await widget.boundingBox()).toEqual(place);
});

test('what this browser has stored does not upset hydration', async ({ page }) => {
  await page.goto('/properties');
  await page.getByRole('button', { name: 'Compare' }).first().click();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Compare', pressed: true })).toHaveCount(1);

  await page.goto('/mortgage?amount=400000&income=9000');
  await expect(page).not.toHaveURL(/income/);
  await page.reload();
  await expect(page.locator('[name=income]')).toHaveValue('9000');
});

test('filters that were typed and ticked before the script are all applied', async ({ page }) => {
  const sendCode = await openWithoutCode(page, '/properties');
  const filters = page.getByRole('region', { name: 'Filters' });
  await filters.getByRole('radio', { name: 'For Rent' }).check();
  await filters.getByLabel('Maximum price').fill('9k');
  await filters.getByLabel('Min. bedrooms').selectOption('2');
  await filters.getByText('Amenities').click();
  for (const box of (await filters.getByRole('checkbox').all()).slice(0, 2)) await box.check();
  await page.getByLabel('Sort by').selectOption('price-asc');

  await sendCode();
  await expect
    .poll(() => Object.fromEntries(new URL(page.url()).searchParams))
    .toEqual({
      type: 'rent',
      maxPrice: '9000',
      minBeds: '2',
      amenities: expect.stringMatching(/^[\w-]+,[\w-]+$/),
      sort: 'price-asc',
    });
});

test('typing goes on where it was, and the calculator has every figure', async ({ page }) => {
  const sendCode = await openWithoutCode(page, '/mortgage');
  await field(page, 'Loan term').fill('20');
  await field(page, 'Property value').pressSequentially('4000');
  await sendCode();
  await page.keyboard.type('00');

  await expect(field(page, 'Property value')).toHaveValue('400000');
  await expect(page.getByRole('status').filter({ hasText: 'Monthly payment' })).toContainText(
    'GH₵8,069.63 for 20 years',
  );
});

test('a search that is sent before the script opens its results', async ({ page }) => {
  await openWithoutCode(page, '/properties?type=buy');
  await page.getByRole('combobox', { name: 'Search properties' }).fill('East Legon');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/for sale in East Legon/);

  await page.getByLabel('Sort by').selectOption('price-desc');
  await page.getByRole('button', { name: 'Sort', exact: true }).click();
  await expect(page).toHaveURL(/sort=price-desc.*search=East\+Legon/);
});

test('a message that is sent before the script stays out of the address, and goes when that comes', async ({
  page,
}) => {
  const sendCode = await openWithoutCode(page, '/contact');
  const message = {
    Name: 'Sample Visitor',
    Email: 'early@example.com',
    Subject: 'Early',
    Message: 'Typed before the script came.',
  };
  for (const [label, text] of Object.entries(message)) await field(page, label).fill(text);
  await page.getByRole('main').getByRole('button', { name: 'Send Message' }).click();
  await expect(page.getByText('Still loading')).toBeVisible();
  await expect(page).toHaveURL('/contact');

  const sent = page.waitForRequest(/send_enquiry/);
  await sendCode();
  expect(Object.values((await sent).postDataJSON())).toEqual(
    expect.arrayContaining(Object.values(message)),
  );
  await expect(page.getByText('Still loading')).toBeHidden();
});

test('a button that is pressed before the script does its work when that comes', async ({
  page,
}) => {
  const sendCode = await openWithoutCode(page, '/properties');
  await page.getByRole('button', { name: 'Favorite' }).first().click();
  await sendCode();
  await expect(page).toHaveURL(/\/login\?from=/);
});

test('a widget is hydrated by itself, and keeps what was typed', async ({ page }) => {
  const sendCode = await openWithoutCode(page, '/mortgage', /\/releases\/content\//);
  await hydrated(page);
  await page.getByRole('banner').getByRole('link', { name: 'Properties' }).click();
  await expect(page.getByRole('article').first()).toBeVisible();

  const footer = page.getByRole('contentinfo');
  await footer.getByRole('textbox').fill('early-reader@example.com');
  await footer.getByRole('button', { name: 'Subscribe' }).click();
  await sendCode();
  await expect(footer).toContainText('Check your inbox');
});

test('a page whose code is late can be read, and keeps what was typed', async ({ page }) => {
  const sendCode = await openWithoutCode(page, '/mortgage', /\/releases\/mortgage\//);
  await hydrated(page);
  await field(page, 'Property value').fill('400000');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await sendCode();
  await expect(page.getByRole('main')).toContainText('GH₵8,233.09 for 15 years');
});

test('a reader who has scrolled before the script stays where they are', async ({ page }) => {
  const sendCode = await openWithoutCode(page, '/faq#more-help');
  await page.evaluate(() => scrollTo(0, 700));
  await sendCode();
  expect(await page.evaluate(() => scrollY)).toBe(700);
});

test.describe('on a phone', () => {
  test.use(phone);

  test('the menu and the filters that were opened before the script stay open', async ({
    page,
  }) => {
    let sendCode = await openWithoutCode(page, '/faq');
    await page.getByRole('button', { name: 'Menu' }).click();
    await sendCode();
    await expect(page.getByRole('button', { name: 'Menu' })).toHaveAttribute(
      'aria-expanded',
      'true',
    );
    await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();

    sendCode = await openWithoutCode(page, '/properties');
    await page.getByRole('button', { name: 'Filters' }).click();
    const sheet = page.getByRole('region', { name: 'Filters' });
    await sheet.getByLabel('Maximum price').pressSequentially('30');
    await sendCode();
    await page.keyboard.type('00');
    await sheet.getByRole('button', { name: 'Apply filters' }).click();
    await expect(page).toHaveURL('/properties?maxPrice=3000');
    await expect(sheet).toBeHidden();
    await page.getByRole('button', { name: 'Filters' }).click();
    await expect(page.getByRole('dialog').getByLabel('Maximum price')).toHaveValue(/^3,?000$/);
  });

  test('filters that were ticked and put away before the script are applied', async ({ page }) => {
    const sendCode = await openWithoutCode(page, '/properties');
    await page.getByRole('button', { name: 'Filters' }).click();
    const sheet = page.getByRole('region', { name: 'Filters' });
    await sheet.getByRole('radio', { name: 'For Rent' }).check();
    await sheet.getByLabel('Min. bedrooms').selectOption('2');
    await sheet.getByRole('button', { name: 'Close' }).click();
    await expect(sheet).toBeHidden();

    await sendCode();
    await expect(page).toHaveURL('/properties?type=rent&minBeds=2');
  });
});
