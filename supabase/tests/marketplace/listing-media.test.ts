import { anonymousClient, confirmedUser } from '../../testing';
import { checkViolation, landlord, listingPage, permissionDenied, publish } from '../fixtures';

let owner, other;
beforeAll(async () => {
  [owner, other] = await Promise.all([landlord(), landlord()]);
});

const bucketUrl = '/storage/v1/object/public/listing-photos';
const photo = (property_id, name, sort_order, folder = owner.id) => ({
  property_id,
  card_path: `${folder}/${name}-card.webp`,
  full_path: `${folder}/${name}-full.webp`,
  sort_order,
});
const photos = ({ client }) => client.from('property_photos');
const upload = ({ client }, path, contentType = 'image/webp') =>
  client.storage.from('listing-photos').upload(path, new Uint8Array([1, 2, 3]), { contentType });

test('the first photo is the cover, and the next takes over when it goes', async () => {
  const { id } = await publish(owner, { title: 'A pictured house' });
  await photos(owner)
    .insert([photo(id, 'back', 1), photo(id, 'front', 0)])
    .throwOnError();

  const page = await listingPage(id);
  expect(page.image).toBe(`${bucketUrl}/${owner.id}/front-full.webp`);
  expect(page.data.image.url).toBe(`${bucketUrl}/${owner.id}/front-card.webp`);
  expect(page.data).toMatchObject({
    image: { url: `${bucketUrl}/${owner.id}/front-card.webp`, alt: 'A pictured house' },
    photoCount: 2,
    photos: [{ fullUrl: page.image }, { cardUrl: `${bucketUrl}/${owner.id}/back-card.webp` }],
  });

  await photos(owner).delete().match({ property_id: id, sort_order: 0 });
  expect((await listingPage(id)).data.image.url).toContain('back-card');
});

test("a lister cannot use another's photo, or add one to another's listing", async () => {
  const { id } = await publish(owner);
  const theirs = photo(id, 'front', 0, other.id);
  const climbing = photo(id, `../${other.id}/front`, 0);

  expect((await photos(owner).insert(theirs)).error.code).toBe(permissionDenied);
  expect((await photos(other).insert(theirs)).error.code).toBe(permissionDenied);
  expect((await photos(owner).insert(climbing)).error.code).toBe(checkViolation);
});

test("a draft's photos and videos are as private as the draft", async () => {
  const { id } = await publish(owner, { status: 'Draft' });
  const video = { property_id: id, url: 'https://example.com/tour.mp4' };
  await photos(owner)
    .insert(photo(id, 'front', 0))
    .throwOnError();
  await owner.client.from('property_videos').insert(video).throwOnError();

  for (const table of ['property_photos', 'property_videos']) {
    const rows = async (client) => (await client.from(table).select().eq('property_id', id)).data;
    expect(await rows(anonymousClient())).toEqual([]);
    expect(await rows(other.client)).toEqual([]);
    expect(await rows(owner.client)).toHaveLength(1);
  }
});

test.each(['javascript:alert(1)', 'http://example.com/a.mp4', '//example.com/a.mp4'])(
  'the video address %s is refused',
  async (url) => {
    const { id } = await publish(owner);
    const { error } = await owner.client.from('property_videos').insert({ property_id: id, url });

    expect(error.code).toBe(checkViolation);
  },
);

test('another lister cannot remove an uploaded photo', async () => {
  const path = `${owner.id}/kept.webp`;
  expect((await upload(owner, path)).error).toBeNull();

  await other.client.storage.from('listing-photos').remove([path]);

  expect((await owner.client.storage.from('listing-photos').download(path)).data.size).toBe(3);
});

test("the bucket refuses seekers, others' folders and SVG", async () => {
  const seeker = await confirmedUser();

  expect((await upload(seeker, `${seeker.id}/a.webp`)).error).not.toBeNull();
  expect((await upload(other, `${owner.id}/a.webp`)).error).not.toBeNull();
  expect((await upload(owner, `${owner.id}/a.svg`, 'image/svg+xml')).error).not.toBeNull();
});
