import { anonymousClient, confirmedUser } from '../../testing';
import { checkViolation, landlord, permissionDenied, publish } from '../fixtures';

let owner, other;
beforeAll(async () => {
  [owner, other] = await Promise.all([landlord(), landlord()]);
});

const foreignKeyViolation = '23503';
const panoramas = (client = owner.client) => client.from('property_panoramas');
const doors = (client = owner.client) => client.from('panorama_doors');
const room = (property_id, name, sort_order, folder = owner.id) => ({
  property_id,
  name,
  sort_order,
  preview_path: `${folder}/${sort_order}-preview.webp`,
  full_path: `${folder}/${sort_order}-full.jpg`,
});

async function tourPage(id, client = anonymousClient()) {
  const call = client.rpc('tour_page', { listing_id: String(id) }, { get: true });
  return (await call.throwOnError()).data;
}

async function touredListing(columns = {}) {
  const { id } = await publish(owner, columns);
  const rooms = [room(id, 'Kitchen', 1), room(id, 'Hall', 0)];
  const { data } = await panoramas().insert(rooms).select('id').throwOnError();
  const [kitchen, hall] = data.map((row) => row.id);
  const door = { property_id: id, from_panorama_id: hall, to_panorama_id: kitchen, yaw: -40 };
  await doors().insert(door).throwOnError();
  return { id, kitchen, hall, door };
}

test('a tour has its rooms in order, with their doors', async () => {
  const { id, kitchen, hall } = await touredListing({ title: 'A toured house' });
  const fullUrl = `/storage/v1/object/public/listing-panoramas/${owner.id}/0-full.jpg`;

  expect(await tourPage(id)).toMatchObject({
    found: true,
    title: 'Virtual tour: A toured house',
    data: {
      id,
      hasTour: true,
      rooms: [
        { id: hall, name: 'Hall', fullUrl, doors: [{ to: kitchen, yaw: -40, pitch: 0 }] },
        { id: kitchen, name: 'Kitchen', startYaw: 0, doors: [] },
      ],
    },
  });
});

test('a listing has a tour only with a room or a video', async () => {
  const { id } = await publish(owner, { title: 'A plain house' });
  expect(await tourPage(id)).toMatchObject({ title: 'A plain house', data: { hasTour: false } });

  const video = { property_id: id, url: 'https://example.com/tour.mp4' };
  await owner.client.from('property_videos').insert(video).throwOnError();
  expect((await tourPage(id)).data.hasTour).toBe(true);
});

test('removing a room removes the doors into it', async () => {
  const { id, kitchen } = await touredListing();
  await panoramas().delete().eq('id', kitchen).throwOnError();

  expect((await tourPage(id)).data.rooms).toMatchObject([{ name: 'Hall', doors: [] }]);
});

test.each(['0', 'abc', '1.5', '-1', '', '9'.repeat(30), '999999999'])(
  'the id "%s" is not found',
  async (id) => {
    expect(await tourPage(id)).toMatchObject({ found: false, title: 'Property not found' });
  },
);

test("a draft's tour is its owner's alone", async () => {
  const { id } = await touredListing({ status: 'Draft' });

  for (const client of [anonymousClient(), other.client]) {
    expect((await tourPage(id, client)).data).toBeNull();
    expect((await panoramas(client).select().eq('property_id', id)).data).toEqual([]);
    expect((await doors(client).select().eq('property_id', id)).data).toEqual([]);
  }
  expect((await tourPage(id, owner.client)).data.rooms).toHaveLength(2);
});

test('four others of the category are similar, led by one with a tour', async () => {
  const shop = {
    category: 'Commercial',
    listing_type: 'For Lease',
    price_period: 'year',
    lease_term_months: 24,
  };
  const toured = await touredListing(shop);
  const draft = await touredListing({ ...shop, status: 'Draft' });
  const { id } = await publish(owner, shop);
  for (let count = 0; count < 4; count++) await publish(owner, { category: 'Commercial' });

  const { similar, rooms } = (await tourPage(id)).data;
  const ids = similar.map((listing) => listing.id);
  expect(rooms).toEqual([]);
  expect(similar.map(({ category }) => category)).toEqual(Array(4).fill('Commercial'));
  expect(ids[0]).toBe(toured.id);
  expect(ids).not.toContain(id);
  expect(ids).not.toContain(draft.id);
});

test.each([{ name: ' ' }, { name: 'x'.repeat(61) }, { sort_order: 12 }, { start_yaw: 181 }])(
  'a room with %j is refused',
  async (change) => {
    const { id } = await publish(owner);
    const { error } = await panoramas().insert({ ...room(id, 'Hall', 0), ...change });

    expect(error.code).toBe(checkViolation);
  },
);

test("a lister cannot change another's tour, use their pictures or lead into their rooms", async () => {
  const [{ id, door, hall }, elsewhere] = [await touredListing(), await touredListing()];
  const backwards = { ...door, from_panorama_id: door.to_panorama_id, to_panorama_id: hall };
  const refusals = [
    await panoramas(other.client).insert(room(id, 'Porch', 2, other.id)),
    await panoramas().insert(room(id, 'Porch', 2, other.id)),
    await doors(other.client).insert(backwards),
    await doors().insert({ ...door, to_panorama_id: elsewhere.hall }),
  ];
  await panoramas(other.client).update({ name: 'Mine' }).eq('id', hall);
  await doors(other.client).delete().eq('property_id', id);

  expect(refusals.map(({ error }) => error.code)).toEqual([
    ...Array(3).fill(permissionDenied),
    foreignKeyViolation,
  ]);
  expect((await tourPage(id)).data.rooms[0]).toMatchObject({ name: 'Hall', doors: [{ yaw: -40 }] });
});

test("the bucket takes a lister's pictures in their own folder only", async () => {
  const seeker = await confirmedUser();
  const isStored = async ({ client }, path, contentType = 'image/jpeg') => {
    const bucket = client.storage.from('listing-panoramas');
    return !(await bucket.upload(path, new Uint8Array([1, 2, 3]), { contentType })).error;
  };

  expect(await isStored(owner, `${owner.id}/a.jpg`)).toBe(true);
  expect(await isStored(other, `${owner.id}/b.jpg`)).toBe(false);
  expect(await isStored(seeker, `${seeker.id}/a.jpg`)).toBe(false);
  expect(await isStored(owner, `${owner.id}/a.svg`, 'image/svg+xml')).toBe(false);
});
