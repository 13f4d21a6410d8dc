import sharp from 'sharp';
import { photoStep } from '../../../platform/server/src/photos/photo-step';
import { renderIllustration, scenes } from '../../sample/illustrations';
import { backendUrl, ownerQuery, secretKey } from '../../testing';
import {
  admin,
  landlord,
  listingPage,
  placeId,
  publish,
  searchPage,
  uniqueWord,
} from '../fixtures';

const hashSome = photoStep({ supabaseUrl: backendUrl, secretKey, fetch });
let ama, kofi, esi, operator;
let drawn = 0;

beforeAll(async () => {
  [ama, kofi, esi, operator] = [
    await landlord(),
    await landlord(),
    await landlord(),
    await admin(),
  ];
  // Other files leave photos without a picture.
  await ownerQuery(`update private.photo_hashes set hashes = '{}' where hashes is null`);
});

async function newPhotos(count) {
  const turns = Array.from({ length: count }, () => drawn++);
  const pictures = turns.map((turn) => renderIllustration(scenes[turn % 16], turn >> 4));
  return (await Promise.all(pictures)).map(({ card }) => card);
}

const passedOn = (photo) =>
  sharp(photo)
    .extract({ left: 40, top: 20, width: 570, height: 390 })
    .resize(400)
    .webp({ quality: 30 })
    .toBuffer();

async function advertise(lister, photos, { place = 'oyarifa', ...columns } = {}) {
  const facts = {
    subcategory: 'House',
    bedrooms: 3,
    price: 90_000_000,
    place_id: await placeId(place),
  };
  const { id } = await publish(lister, { title: uniqueWord(), ...facts, ...columns });
  for (const photo of photos) {
    const path = `${lister.id}/${uniqueWord()}.webp`;
    await lister.client.storage
      .from('listing-photos')
      .upload(path, await photo, { contentType: 'image/webp' });
    const picture = { listing_id: id, kind: 'photo', small_path: path, large_path: path };
    await lister.client.rpc('add_listing_picture', picture).throwOnError();
  }
  while ((await hashSome()) === 'worked');
  return id;
}

const offersOf = async (id) => (await listingPage(id)).data.allOffers.map((offer) => offer.id);
const reportsOn = (id) =>
  ownerQuery('select details from public.reports where property_id = $1 and is_automatic', [id]);

test('one house from three agents is found once, and each keeps their listing', async () => {
  const [photos, description] = [await newPhotos(2), uniqueWord()];
  const dear = await advertise(ama, photos, { description, commission: 0 });
  const cheap = await advertise(kofi, photos.map(passedOn), { description, price: 80_000_000 });
  const third = await advertise(esi, photos, { description, price: 85_000_000, place: 'accra' });
  const search = async (filters) => (await searchPage({ search: description, ...filters })).data;

  expect(await search()).toMatchObject({
    total: 1,
    listings: [{ id: cheap, offers: { count: 3, price: 80_000_000 } }],
  });
  expect(await search({ terms: 'no-commission' })).toMatchObject({
    total: 1,
    listings: [{ id: dear }],
  });
  expect(await offersOf(dear)).toEqual([cheap, third, dear]);
  expect(await reportsOn(cheap)).toEqual([]);

  await kofi.client.from('properties').update({ status: 'Sold' }).eq('id', cheap).throwOnError();
  expect(await search()).toMatchObject({
    total: 1,
    listings: [{ id: third, offers: { count: 2 } }],
  });
  await esi.client.from('properties').update({ bedrooms: 4 }).eq('id', third).throwOnError();
  expect(await search()).toMatchObject({
    total: 2,
    listings: [{ offers: null }, { offers: null }],
  });
});

test('flats in one block stay apart', async () => {
  const [front, pool, kitchen, otherKitchen] = await newPhotos(4);
  const flat = { subcategory: 'Apartment' };
  const one = await advertise(ama, [front, pool, kitchen], { ...flat, description: 'Flat 3B' });
  await advertise(kofi, [front, pool, otherKitchen], flat);
  await advertise(esi, [front, pool, kitchen], { ...flat, description: 'Flat 5A' });
  await advertise(await landlord(), [front], flat);
  expect(await ownerQuery('select from private.offers where property_id >= $1', [one])).toEqual([]);
});

test('rooms of one plan in other paint are not one picture', async () => {
  const rooms = (bathroom, bedroom) =>
    [renderIllustration('bathroom', bathroom), renderIllustration('single-room', bedroom)].map(
      async (picture) =>
        sharp((await picture).card)
          .flip()
          .toBuffer(),
    );
  const id = await advertise(ama, rooms(0, 1));
  await advertise(kofi, rooms(4, 5));
  expect(await ownerQuery('select from private.shared_photos where other_id = $1', [id])).toEqual(
    [],
  );
});

test.each([
  ['Apartment A', 'Apartment B'],
  ['Upstairs', 'Downstairs'],
  ['On the first floor', 'On the 3rd floor'],
])('“%s” and “%s” are two flats, even with the same photos', async (one, other) => {
  const photos = await newPhotos(2);
  await advertise(ama, photos, { subcategory: 'Apartment', description: one });
  expect(
    await offersOf(await advertise(kofi, photos, { subcategory: 'Apartment', description: other })),
  ).toEqual([]);
});

test('a house that one agent posted twice is still one, and their copy elsewhere is reported', async () => {
  const photos = await newPhotos(2);
  const ids = [
    await advertise(ama, photos),
    await advertise(ama, photos),
    await advertise(kofi, photos),
  ];
  expect(await offersOf(ids[0])).toEqual(ids);

  const others = await newPhotos(2);
  await advertise(ama, others);
  const copy = await advertise(ama, others, { place: 'dungu' });
  expect(await reportsOn(copy)).toHaveLength(1);
  await ownerQuery('delete from public.reports where property_id = $1', [copy]);
});

test.each([
  [{ place: 'bantama' }, /offered in Oyarifa, Accra/],
  [{ price: 45_000_000 }, /offered at GH₵900,000/],
])('photos reused with %j are reported, and not joined', async (columns, details) => {
  const photos = await newPhotos(2);
  const original = await advertise(ama, photos);
  const copy = await advertise(kofi, photos.map(passedOn), columns);
  expect([await offersOf(copy), await reportsOn(original), await reportsOn(copy)]).toEqual([
    [],
    [],
    [{ details: expect.stringMatching(details) }],
  ]);
  await ownerQuery('delete from public.reports where property_id = $1', [copy]);
});

test('a lister’s dispute lasts until an admin joins them, and an admin’s split for good', async () => {
  const photos = await newPhotos(2);
  const [one, other] = [await advertise(ama, photos), await advertise(kofi, photos)];
  const dispute = () =>
    kofi.client.rpc('dispute_match', { listing_id: other, reason: 'Next door' }).throwOnError();
  const edit = () =>
    ama.client.from('properties').update({ title: uniqueWord() }).eq('id', one).throwOnError();
  await dispute();
  await edit();
  expect(await offersOf(one)).toEqual([]);
  expect((await operator.client.rpc('admin_matches')).data.items).toMatchObject([
    { reason: 'Next door', listings: [{ id: other }, { id: one }] },
  ]);

  await operator.client.rpc('join_listings', { listing_id: other, other_id: one }).throwOnError();
  await dispute();
  expect(await offersOf(one)).toEqual([one, other]);

  await operator.client.rpc('split_listing', { listing_id: other }).throwOnError();
  await edit();
  expect([await offersOf(one), (await operator.client.rpc('admin_matches')).data.total]).toEqual([
    [],
    0,
  ]);
});

test('a blank picture, or a file that is none, matches nothing and holds nothing up', async () => {
  const blank = sharp({ create: { width: 64, height: 48, channels: 3, background: 'white' } })
    .webp()
    .toBuffer();
  const photos = [blank, Buffer.from('no picture')];
  await advertise(ama, photos);
  expect(await offersOf(await advertise(kofi, photos))).toEqual([]);
});
