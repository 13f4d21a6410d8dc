import type { Page } from '@playwright/test';
import { expect, phone, sampleCredentials, signIn, test } from '../support';

/** A featured sample has photos, a video, a position and a contact. */
async function openFeatured(page: Page) {
  await page.goto('/');
  await page.getByRole('article').getByRole('link').first().click();
  await expect(page.getByRole('heading', { name: 'Specifications' })).toBeVisible();
}

const mapSection = (page: Page) => page.getByRole('region', { name: 'Location' });
const isMapCode = ({ pathname }: URL) => /\/marketplace\/.*\/map\.[^/]*js$/.test(pathname);
const isTile = ({ pathname }: URL) => /^\/\d+\/\d+\/\d+\.\w+$/.test(pathname);

test('the keyboard goes through the photos, and focus returns afterwards', async ({ page }) => {
  await openFeatured(page);
  const tile = page.getByRole('button', { name: /^Open photo 2 of/ });
  await tile.click();
  const viewer = page.getByRole('dialog', { name: 'Property Gallery' });

  for (const [key, position] of [
    ['ArrowRight', /^3 of/],
    ['Home', /^1 of/],
    ['ArrowLeft', /^(\d+) of \1 /],
  ] as const) {
    await page.keyboard.press(key);
    await expect(viewer.getByRole('status')).toHaveText(position);
    await expect(viewer.getByRole('img')).toBeInViewport({ ratio: 0.9 });
  }
  await page.keyboard.press('Escape');
  await expect(tile).toBeFocused();
});

test('Share copies the link where there is no share sheet', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'share'));
  await openFeatured(page);
  await page.getByRole('button', { name: 'Share' }).click();
  await expect(page.getByText('Link copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test('a stored video plays in the page when asked', async ({ page }) => {
  await openFeatured(page);
  await page.getByRole('button', { name: /^Play/ }).click();
  const played = () =>
    page.locator('video').evaluate((video: HTMLVideoElement) => video.currentTime);
  await expect.poll(played).toBeGreaterThan(0);
});

test('the map loads only when scrolled to, at zoom 13, and leaves the wheel to the page', async ({
  page,
}) => {
  const requested: URL[] = [];
  page.on('request', (request) => requested.push(new URL(request.url())));
  await openFeatured(page);
  await expect(page.getByText('Mortgage estimate')).toBeVisible();
  expect(requested.filter(isMapCode)).toEqual([]);

  await mapSection(page).scrollIntoViewIfNeeded();
  const marker = mapSection(page).getByRole('button', { name: /, / });
  await marker.click();
  await expect(page.locator('.leaflet-popup-content')).toHaveText(
    String(await marker.getAttribute('alt')),
  );
  await expect(mapSection(page).getByText('© OpenStreetMap contributors')).toBeVisible();

  await page.mouse.wheel(0, -1500);
  await expect(marker).not.toBeInViewport();
  expect(requested.filter(isMapCode)).toHaveLength(1);
  const zooms = requested.filter(isTile).map(({ pathname }) => pathname.split('/')[1]);
  expect(new Set(zooms)).toEqual(new Set(['13']));
});

test('without tiles the pin still shows, with a note', async ({ page, expectProblem }) => {
  expectProblem(/Failed to load resource.*\/13\//);
  await page.route(isTile, (route) => route.abort());
  await openFeatured(page);
  await mapSection(page).scrollIntoViewIfNeeded();
  await expect(page.getByText('The street map is not available')).toBeVisible();
  await expect(mapSection(page).getByRole('button', { name: /, / })).toBeVisible();
});

test('a map that fails to load costs only its own space, and can be retried', async ({
  page,
  expectProblem,
}) => {
  expectProblem(/Failed to load resource.*\/map\./, /Loading chunk/);
  await page.route(isMapCode, (route) => route.abort());
  await openFeatured(page);
  await mapSection(page).scrollIntoViewIfNeeded();
  await expect(page.getByText('The map could not be loaded')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Specifications' })).toBeVisible();

  await page.unroute(isMapCode);
  await mapSection(page).getByRole('button', { name: 'Try again' }).click();
  await expect(mapSection(page).getByRole('button', { name: /, / })).toBeVisible();
});

test('a malformed id is not found', async ({ page, expectProblem }) => {
  expectProblem(/status of 404/);
  await page.goto('/properties/1%20or%201');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Property not found');
  await page.getByRole('link', { name: 'Back to Properties' }).click();
  await expect(page).toHaveURL('/properties');
});

test('a draft opens for its owner only', async ({ page, site, expectProblem }) => {
  expectProblem(/status of 404/);
  const owner = await site.supabase();
  await owner.auth.signInWithPassword(sampleCredentials('landlord'));
  const { data: draft } = await owner
    .from('properties')
    .select('id, title')
    .eq('status', 'Draft')
    .limit(1)
    .single()
    .throwOnError();

  await page.goto(`/properties/${draft.id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Property not found');
  await signIn(page, 'landlord');
  await page.addInitScript(() => {
    new MutationObserver(() => {
      // Once the start script has run, which a member's browser has at hand.
      if (
        '__efiePresses' in self &&
        document.querySelector('main')?.innerText.includes('Property not found')
      ) {
        console.error('The owner was shown "Property not found".');
      }
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(`/properties/${draft.id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(draft.title);
  await expect(page.getByText('This listing is not public.')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(phone);

  test('Call, WhatsApp and Book stay in view, and a swipe shows the next photo', async ({
    page,
    context,
  }) => {
    await openFeatured(page);
    const bar = page.getByRole('group', { name: 'Contact the lister' });
    await expect(bar.getByRole('link')).toHaveText(['Call', 'WhatsApp', 'Book']);
    await expect(bar).toBeInViewport({ ratio: 1 });

    await page.getByRole('button', { name: /^View \d+ photos/ }).tap();
    await page.getByRole('group', { name: 'Photos' }).tap();
    const screen = await context.newCDPSession(page);
    for (const x of [320, 260, 200, 140, 80, 40]) {
      const type = x === 320 ? 'touchStart' : 'touchMove';
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: 380 }] });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/^2 of/);
  });
});
