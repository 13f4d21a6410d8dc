import { expect, type Browser } from '@playwright/test';
import { signIn } from '../../support/sign-in';
import type { Site } from '../../support/site-client';

const areas = ['east-legon', 'osu', 'spintex', 'tema', 'kumasi', 'takoradi', 'cape-coast'];
const listingCount = 14;
const leadPhotoCount = 6;

const listingIn = (place: { id: number; name: string }, index: number) => ({
  reference: `BENCH-${String.fromCharCode(65 + index)}`,
  status: 'Available',
  title: `Sample ${(index % 4) + 2}-bedroom house in ${place.name}`,
  description: 'A sample house on a quiet street, with a walled compound. '.repeat(8),
  subcategory: 'House',
  bedrooms: (index % 4) + 2,
  bathrooms: 2,
  area: 180,
  amenities: ['Borehole', 'Parking', 'Air conditioning'],
  place_id: place.id,
  price: (900_000 + index * 50_000) * 100,
});

/**
 * Publishes more than a page of homes for sale, and gives them photos as a lister does, so that the
 * product's own page shrinks and stores them. Gives the address of the one with a gallery.
 */
export async function addPhotographedListings(browser: Browser, site: Site, photos: Buffer[]) {
  const lister = await site.confirmedUser({ full_name: 'Sample Lister', role: 'landlord' });
  const { client } = lister;
  const places = await client.from('places').select().in('slug', areas).order('id').throwOnError();

  const files = [];
  let leadId;
  for (const [index, place] of [...places.data, ...places.data].slice(0, listingCount).entries()) {
    const insert = client.from('properties').insert(listingIn(place, index));
    const { id, reference } = (await insert.select('id, reference').single().throwOnError()).data;
    const position = { latitude: place.latitude ?? 5.6, longitude: place.longitude ?? -0.2 };
    await client
      .from('property_positions')
      .insert({ property_id: id, ...position })
      .throwOnError();
    const contact = { property_id: id, name: 'Sample Lister', phone: '+233300000000' };
    await client.from('property_contacts').insert(contact).throwOnError();

    leadId ??= id;
    for (let photo = 0; photo < (id === leadId ? leadPhotoCount : 1); photo++) {
      const buffer = photos[(index + photo) % photos.length] ?? Buffer.of();
      files.push({ name: `${reference}-${photo + 1}.jpg`, mimeType: 'image/jpeg', buffer });
    }
  }

  const page = await browser.newPage({ baseURL: site.url });
  await signIn(page, lister, '/properties/import/photos');
  await page.getByLabel('Choose photos named by reference').setInputFiles(files);
  await page.getByRole('button', { name: `Add ${files.length} photos` }).click();
  const stored = async () => (await client.from('property_photos').select('id')).data?.length;
  await expect.poll(stored, { timeout: 600_000 }).toBe(files.length);
  await page.close();

  return `/properties/${leadId}`;
}
