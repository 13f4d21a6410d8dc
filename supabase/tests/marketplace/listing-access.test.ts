import { anonymousClient, serviceClient, confirmedUser } from '../../testing';
import { admin, landlord, moderate, permissionDenied, publish, suspend } from '../fixtures';

let owner, other, operator;
beforeAll(async () => {
  [owner, other, operator] = await Promise.all([landlord(), landlord(), admin()]);
});

const read = async (client, id) => (await client.from('properties').select().eq('id', id)).data;

test.each([
  ['Available', 1],
  ['Under Offer', 1],
  ['Let', 1],
  ['Sold', 1],
  ['Draft', 0],
  ['Withdrawn', 0],
])(
  'a listing that is %s gives strangers %i rows, and its owner and admins one',
  async (status, rows) => {
    const { id } = await publish(owner, { status });

    expect(await read(anonymousClient(), id)).toHaveLength(rows);
    expect(await read(other.client, id)).toHaveLength(rows);
    expect(await read(owner.client, id)).toHaveLength(1);
    expect(await read(operator.client, id)).toHaveLength(1);
  },
);

test("no one changes or deletes another's listing", async () => {
  const listing = await publish(owner);

  for (const client of [anonymousClient(), other.client]) {
    await client.from('properties').update({ title: 'Changed' }).eq('id', listing.id);
    await client.from('properties').delete().eq('id', listing.id);
  }

  expect(await read(owner.client, listing.id)).toEqual([listing]);
});

test('an owner deletes their listing, with all its parts', async () => {
  const { id } = await publish(owner);
  const position = { property_id: id, latitude: 5.6, longitude: 0 };
  await owner.client.from('property_positions').insert(position).throwOnError();
  await moderate(id, { is_featured: true });

  await owner.client.from('properties').delete().eq('id', id).throwOnError();

  expect(await read(serviceClient(), id)).toEqual([]);
});

test('visitors, seekers and suspended landlords cannot list', async () => {
  const suspended = await landlord();
  const earlier = await publish(suspended);
  await suspend(suspended);

  for (const user of [{ client: anonymousClient() }, await confirmedUser()]) {
    await expect(publish(user)).rejects.toMatchObject({ code: permissionDenied });
  }
  await expect(publish(suspended)).rejects.toMatchObject({ code: 'PT403' });
  await suspended.client.from('properties').update({ title: 'Changed' }).eq('id', earlier.id);
  expect(await read(suspended.client, earlier.id)).toEqual([earlier]);
});

test.each([
  ['owner_id', () => other.id],
  ['agent_id', () => 1],
  ['is_sample', () => true],
  ['version', () => 9],
  ['created_at', () => '2030-01-01'],
  ['published_at', () => '2030-01-01'],
  ['latitude', () => 5.6],
  ['image_url', () => 'https://example.com/picture.png'],
])('a lister cannot set %s', async (column, value) => {
  const { id } = await publish(owner);
  const forged = { [column]: value() };

  await expect(publish(owner, forged)).rejects.toMatchObject({ code: permissionDenied });
  const update = await owner.client.from('properties').update(forged).eq('id', id);
  expect(update.error.code).toBe(permissionDenied);
});

test('an admin hides a listing, and its owner can neither restore nor feature it', async () => {
  const { id } = await publish(owner);
  const flags = ({ client }) => client.from('property_moderation');
  await flags(operator).insert({ property_id: id, is_hidden: true }).throwOnError();

  await flags(owner).update({ is_hidden: false }).eq('property_id', id);
  await flags(owner).delete().eq('property_id', id);
  const feature = { property_id: (await publish(owner)).id, is_featured: true };

  expect((await flags(owner).insert(feature)).error.code).toBe(permissionDenied);
  expect(await read(anonymousClient(), id)).toEqual([]);
  expect(await read(owner.client, id)).toHaveLength(1);
});

test.each([
  ['property_contacts', { name: 'An Owner', phone: '+233000000001' }],
  ['property_positions', { latitude: 5.61234, longitude: -0.17891 }],
])("%s is closed to all but the listing's owner and admins", async (table, row) => {
  const { id } = await publish(owner);
  const add = ({ client }) => client.from(table).insert({ property_id: id, ...row });
  const rows = (client) => client.from(table).select().eq('property_id', id);

  expect((await add(other)).error.code).toBe(permissionDenied);
  await add(owner).throwOnError();
  await other.client.from(table).delete().eq('property_id', id);

  expect((await rows(anonymousClient())).error.code).toBe(permissionDenied);
  expect((await rows(other.client)).data).toEqual([]);
  expect((await rows(owner.client)).data).toMatchObject([row]);
  expect((await rows(operator.client)).data).toMatchObject([row]);
});

test('a lister cannot add a place', async () => {
  const place = { kind: 'region', name: 'Nowhere', slug: 'nowhere' };

  expect((await owner.client.from('places').insert(place)).error.code).toBe(permissionDenied);
});
