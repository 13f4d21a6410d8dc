import { confirmedUser, notificationsOf, ownerQuery, runJob } from '../../testing';
import { landlord, listingPage, publish } from '../fixtures';

let lister, seeker, listing;
beforeEach(async () => {
  [lister, seeker] = [await landlord(), await confirmedUser()];
  listing = await publish(lister);
});

const request = ({ client }, { id } = listing) =>
  client.rpc('request_reservation', { listing_id: id, phone: '+233244123456' });
const newest = async ({ client }) => (await client.rpc('reservation_page')).data.items[0];
const move = async ({ client }, new_status, of = seeker) =>
  client.rpc('move_reservation', { reservation_id: (await newest(of)).id, new_status });
const isReserved = async () => (await listingPage(listing.id)).data.reservedUntil !== null;
const toldTo = async ({ id }) =>
  (await notificationsOf(id)).map(({ message }) => message.split(':')[0]);

test('accepting one request reserves the listing and declines the others, until it lapses', async () => {
  const rival = await confirmedUser();
  await Promise.all([request(seeker), request(seeker), request(rival)]);
  expect(await isReserved()).toBe(false);
  expect((await move(seeker, 'Accepted')).error.code).toBe('PT404');

  await move(lister, 'Accepted');
  expect(await isReserved()).toBe(true);
  expect((await move(lister, 'Accepted', rival)).error.code).toBe('PT409');
  expect((await request(rival)).error.message).toBe('This property is reserved for someone else.');

  await ownerQuery('update private.reservations set lapses_at = now() where property_id = $1', [
    listing.id,
  ]);
  expect([await isReserved(), (await newest(seeker)).status]).toEqual([false, 'Lapsed']);
  await runJob('private.lapse_reservations');
  expect([await toldTo(lister), await toldTo(seeker), await toldTo(rival)]).toEqual([
    ['New request to reserve', 'New request to reserve', 'Reservation lapsed'],
    ['Reserved', 'Reservation lapsed'],
    ['Reservation declined'],
  ]);
});

test.each([
  ['its seeker cancels', () => move(seeker, 'Cancelled')],
  [
    'the listing is sold',
    () => lister.client.from('properties').update({ status: 'Sold' }).eq('id', listing.id),
  ],
])('a reservation ends when %s', async (_name, end) => {
  await request(seeker);
  await move(lister, 'Accepted');
  await end();
  expect([await isReserved(), (await newest(seeker)).status]).toEqual([false, 'Cancelled']);
});

test('nobody reserves their own listing, a draft, or four at once', async () => {
  expect((await request(lister)).error.code).toBe('PT403');
  expect((await request(seeker, await publish(lister, { status: 'Draft' }))).error.code).toBe(
    'PT404',
  );
  for (let turn = 0; turn < 3; turn++) await request(seeker, await publish(lister));
  expect((await request(seeker)).error.message).toMatch(/three open reservations/);
});
