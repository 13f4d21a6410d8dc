import type { Locator, Page } from '@playwright/test';
import { expect, phone, routeOnce, signIn, test, type Site } from '../support';

async function sampleRoom(site: Site) {
  const panoramas = (await site.supabase()).from('property_panoramas');
  return (await panoramas.select().order('id').limit(1).single().throwOnError()).data;
}

const openTour = async (page: Page, site: Site) =>
  page.goto(`/tour/${(await sampleRoom(site)).property_id}`);
const viewOf = (page: Page, room: string) =>
  page.getByRole('application', { name: `360° view of ${room}` });
const doorTo = (page: Page, room: string) => page.getByRole('button', { name: `Go to ${room}` });
const leftOf = async (door: Locator) => (await door.boundingBox())?.x ?? NaN;

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the keyboard looks around and goes through a door, and a reload stays there', async ({
  page,
  site,
}) => {
  await openTour(page, site);
  const door = doorTo(page, 'Bedroom');
  await expect(door).toBeInViewport();
  const start = await leftOf(door);
  await viewOf(page, 'Living room').press('ArrowRight');
  await expect.poll(() => leftOf(door)).toBeLessThan(start - 100);

  await door.press('Enter');
  await expect(doorTo(page, 'Bathroom')).toBeInViewport();
  await expect(viewOf(page, 'Bedroom')).toBeFocused();
  await expect(page.locator('canvas')).toHaveCount(1);
  await page.reload();
  await expect(viewOf(page, 'Bedroom')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(phone);

  test('a finger turns the view, and a tap goes through a door', async ({ page, site }) => {
    await openTour(page, site);
    const door = doorTo(page, 'Bedroom');
    await expect(door).toBeInViewport();
    const start = await leftOf(door);
    const y = ((await door.boundingBox())?.y ?? NaN) - 40;

    const screen = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...xs: number[]) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x) => ({ x, y })) });
    await touch('touchStart', 200);
    await touch('touchMove', 160);
    await touch('touchMove', 120);
    await expect.poll(() => leftOf(door)).toBeLessThan(start - 40);
    // Resting before it lifts leaves the view with no momentum.
    await touch('touchMove', 119);
    await touch('touchEnd');

    await door.tap();
    await expect(viewOf(page, 'Bedroom')).toBeVisible();
  });
});

test('a room that fails to load can be retried', async ({ page, site, expectProblem }) => {
  expectProblem(/Failed to load resource.*living-room-full/);
  await routeOnce(page, '**/living-room-full.webp', (route) => route.abort());
  await openTour(page, site);
  await expect(page.getByText('This room could not be loaded')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(doorTo(page, 'Bedroom')).toBeInViewport();
});

test('a lister previews a draft with an uploaded tour, whose names stay text', async ({
  page,
  site,
  expectProblem,
}) => {
  const lister = await site.confirmedUser({ full_name: 'Sample Lister', role: 'landlord' });
  const { client } = lister;
  const bucket = client.storage.from('listing-panoramas');
  const sampleUrl = bucket.getPublicUrl((await sampleRoom(site)).preview_path).data.publicUrl;
  const path = `${lister.id}/room.webp`;
  await bucket.upload(path, await (await fetch(sampleUrl)).arrayBuffer(), {
    contentType: 'image/webp',
  });

  const draft = client.from('properties').insert({ title: 'A draft', status: 'Draft' });
  const property_id = (await draft.select().single().throwOnError()).data.id;
  async function addRoom(name: string, sort_order: number) {
    const room = { property_id, name, sort_order, preview_path: path, full_path: path };
    return (await client.from('property_panoramas').insert(room).select().single().throwOnError())
      .data.id;
  }
  const name = '<img src=x> & "den"';
  const door = {
    from_panorama_id: await addRoom('Hall', 0),
    to_panorama_id: await addRoom(name, 1),
  };
  await client
    .from('panorama_doors')
    .insert({ ...door, property_id, yaw: 0 })
    .throwOnError();

  // The server asks as a visitor, for whom there is no such page.
  expectProblem(/status of 404.*\/tour\//);
  await signIn(page, lister);
  await page.goto(`/tour/${property_id}`);
  await expect(doorTo(page, name)).toHaveText(name);
  await doorTo(page, name).click();
  await expect(page.getByRole('heading', { name })).toBeVisible();
});
