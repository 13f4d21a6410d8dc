import { anonymousClient } from '../../testing';
import { checkViolation, landlord, listingPage, publish } from '../fixtures';

const door = { latitude: 5.639123, longitude: -0.162456, digital_address: 'GA-144-3422' };

let owner, id;
beforeAll(async () => {
  owner = await landlord();
});
beforeEach(async () => {
  ({ id } = await publish(owner));
});

const pin = (position) =>
  owner.client.from('property_positions').upsert({ property_id: id, ...position });
const shown = async () => (await listingPage(id)).data.position;

test('a pin is published near the door, and the door appears nowhere', async () => {
  await pin(door).throwOnError();
  const position = await shown();
  const row = await anonymousClient().from('properties').select().eq('id', id).single();

  expect(position).toMatchObject({ isExact: false, digitalAddress: null });
  expect(Math.abs(position.latitude - door.latitude)).toBeLessThan(0.004);
  expect(Math.abs(position.longitude - door.longitude)).toBeLessThan(0.004);
  expect(row.data).toMatchObject({ latitude: position.latitude, version: 1 });
  expect(JSON.stringify([row.data, await listingPage(id)])).not.toMatch(/5\.639123|162456|GA-144/);
});

test('nudging the pin publishes the same point, so that averaging reveals nothing', async () => {
  await pin(door);
  const first = await shown();
  await pin({ latitude: 5.6385, longitude: -0.1631 }).throwOnError();

  expect(await shown()).toEqual(first);
});

test('a lister may publish the exact pin, at longitude 0 too, and take it back', async () => {
  await pin({ ...door, longitude: 0, publish_exact: true });
  expect(await shown()).toEqual({
    latitude: door.latitude,
    longitude: 0,
    isExact: true,
    digitalAddress: 'GA-144-3422',
  });

  await owner.client.from('property_positions').delete().eq('property_id', id);
  const row = await owner.client.from('properties').select('latitude, location_geog').eq('id', id);
  expect(row.data).toEqual([{ latitude: null, location_geog: null }]);
  expect(await shown()).toBeNull();
});

test('a pin outside Ghana, as when its numbers are swapped, is refused', async () => {
  expect((await pin({ latitude: -0.16, longitude: 5.63 })).error.code).toBe(checkViolation);
});
