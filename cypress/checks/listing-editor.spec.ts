import type { Page } from '@playwright/test';
import { expect, phone, routeOnce, signIn, test } from '../support';
import { inspectPicture, phonePhoto, twoColours } from '../support/sample-pictures';

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'image/jpeg' });

const controlsOf = (page: Page) => ({
  press: (name: string) => page.getByRole('button', { name, exact: true }).click(),
  field: (label: string) =>
    page.getByRole('main').getByLabel(new RegExp(`^${label}( \\(optional\\))?$`)),
});

test.use(phone);

test('a landlord lists a home with photos and a tour, and publishes it', async ({
  page,
  site,
  request,
  expectProblem,
}) => {
  expectProblem(/status of 503/);
  const landlord = await site.confirmedUser({ role: 'landlord' });
  const { press, field } = controlsOf(page);
  const photos = page.getByRole('list', { name: 'Photos' }).getByRole('listitem');

  await signIn(page, landlord, '/properties/add');
  await field('Type').selectOption('Bungalow');
  await field('Bedrooms').fill('9');
  await press('Continue');

  await field('Neighbourhood or town').fill('kanv');
  await page.getByRole('option', { name: 'Kanvili, Tamale' }).click();
  await page.locator('.leaflet-container').click();
  await expect(field('Coordinates')).toHaveValue(/^9\.45\d+, -0\.84\d+$/);
  const tapped = await field('Coordinates').inputValue();
  const map = page.locator('.leaflet-container');
  await page.locator('.leaflet-marker-icon').hover();
  await page.mouse.down();
  await map.hover({ position: { x: 60, y: 90 } });
  await map.hover({ position: { x: 40, y: 70 } });
  await page.mouse.up();
  await expect(field('Coordinates')).not.toHaveValue(tapped);
  await field('GhanaPost GPS address').fill('NT-001-0001');
  await expect(page.getByRole('button', { name: 'Back to top' })).toBeHidden();
  await press('Continue');

  await field('Price').fill('1000');
  await field('Advance').fill('24');
  await field('Commission').fill('10%');
  await expect(page.getByText('Draft saved', { exact: true })).toBeVisible();
  await page.reload();
  await expect(field('Commission')).toHaveValue('10%');
  await press('Continue');

  await routeOnce(page, '**/object/listing-photos/**', (route) => route.fulfill({ status: 503 }));
  await field('Add photos').setInputFiles([
    file('front.jpg', await phonePhoto(2000, 1000)),
    file('notes.jpg', Buffer.from('Not a picture')),
    file('kitchen.jpg', await twoColours(400, 300).jpeg().toBuffer()),
    file('blurred.jpg', await twoColours(40, 30).jpeg().toBuffer()),
  ]);
  await expect(photos).toHaveCount(2);
  await expect(page.getByText('2 pictures could not be added.')).toBeVisible();
  await press('Dismiss notes.jpg');
  await press('Retry front.jpg');
  await press('Describe photo 3');
  await field('Description').fill('The front');
  await press('Save');
  await press('Make photo 3 the cover');
  await expect(photos).toHaveText(['CoverThe front', 'Photo 2', 'Photo 3']);
  await press('Remove photo 3');
  await press('Remove');
  await expect(photos).toHaveCount(2);

  const room = await twoColours(512, 256).jpeg().toBuffer();
  await field('Add 360° panoramas').setInputFiles([file('a.jpg', room), file('b.jpg', room)]);
  await press('Set up Room 2');
  await page.getByRole('checkbox', { name: 'Door to Room 1' }).check();
  await field('Door to Room 1, in degrees').fill('40');
  await press('Save');
  await press('Add a video link');
  await field('Video 1 link').fill('https://example.com/walk');
  await press('Continue');

  await field('Contact name').fill('Ama Sample');
  await field('Phone').fill('030 000 0000');
  await press('Continue');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('GH₵26,400');
  await press('Publish');
  const title = '9-bedroom bungalow for rent in Kanvili';
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);

  const listing_id = page.url().split('/').at(-1) ?? '';
  const tour = await (await site.supabase()).rpc('tour_page', { listing_id });
  const { data } = tour.data as { data: { photos: { cardUrl: string; fullUrl: string }[] } };
  expect(data).toMatchObject({
    cashToMoveIn: 2_640_000,
    contact: { phone: '+233300000000', whatsapp: null, email: null },
    position: { isExact: false, digitalAddress: null },
    photos: [{ alt: 'The front' }, { alt: title }],
    rooms: [{ doors: [] }, { doors: [{ yaw: 40 }] }],
    videos: [{ url: 'https://example.com/walk' }],
  });
  const stored = async (path = '') => inspectPicture(await (await request.get(path)).body());
  expect(await stored(data.photos[0]?.cardUrl)).toMatchObject({ width: 320, height: 640 });
  expect(await stored(data.photos[0]?.fullUrl)).toMatchObject({ height: 1600, hasMetadata: false });
  const folder = await landlord.client.storage
    .from('listing-photos')
    .list(`${landlord.id}/${listing_id}`);
  expect(folder.data).toHaveLength(4);

  // Out of other tests' searches.
  await landlord.client.from('properties').delete().eq('id', Number(listing_id)).throwOnError();
});

test('two people who edit one listing both keep their work', async ({ page, site }) => {
  const landlord = await site.confirmedUser({ role: 'landlord' });
  const { press, field } = controlsOf(page);
  const listings = () => landlord.client.from('properties');
  const made = listings().insert({ title: 'A shared house', status: 'Sold', price: 100 });
  const { id } = (await made.select('id').single().throwOnError()).data;

  await signIn(page, landlord, `/properties/${id}/edit?step=price`);
  await field('Price').fill('3m');
  await listings().update({ price: 200_000_000, bedrooms: 4 }).eq('id', id).throwOnError();
  await press('Save changes');

  await expect(page.getByRole('dialog')).toContainText(/TheirsGH₵2,000,000.*Bedrooms4/);
  await press('Combine the changes');
  await expect(page.getByText('Choose which to keep')).toBeVisible();
  await page.getByRole('radio', { name: 'Yours' }).check();
  await press('Combine the changes');
  await press('Save changes');
  await expect(page.getByText('Your changes have been saved.')).toBeVisible();

  const { data } = await listings().select('price, bedrooms, status').eq('id', id).single();
  expect(data).toEqual({ price: 300_000_000, bedrooms: 4, status: 'Sold' });
});
