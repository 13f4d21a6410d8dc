import { anonymousClient, confirmedUser, notificationsOf, ownerQuery } from '../../testing';
import {
  landlord,
  listingPage,
  publish,
  queuedSmsTo,
  setGateways,
  suspend,
  verifyPhone,
} from '../fixtures';

const ask = ({ client }, { id }) =>
  client.rpc('ask_availability', { listing_id: id }).throwOnError();
const answer = (token, is_available, more = {}) =>
  anonymousClient().rpc('answer_availability', { token, is_available, ...more });
const messagesOf = async ({ id }) => (await notificationsOf(id)).map(({ message }) => message);

async function asked() {
  const [lister, seeker] = [await landlord(), await confirmedUser()];
  const [listing, phone] = [await publish(lister), await verifyPhone(lister)];
  await ask(seeker, listing);
  const token = (await queuedSmsTo(phone)).at(-1).link.replace('/available?token=', '');
  return { lister, seeker, listing, token };
}

beforeAll(() => setGateways());

test.each([
  [true, 'Available', 'Still available: A house'],
  [false, 'Sold', 'No longer available: A house'],
])(
  'the lister is asked once, and the answer %s reaches all who asked',
  async (isAvailable, status, told) => {
    const { lister, seeker, listing, token } = await asked();
    const second = await confirmedUser();
    await ask(second, listing);
    await answer(token, isAvailable).throwOnError();

    expect(await messagesOf(lister)).toHaveLength(1);
    expect([await messagesOf(seeker), await messagesOf(second)]).toEqual([[told], [told]]);
    expect((await listingPage(listing.id)).data.status).toBe(status);
  },
);

test('a link answers for its own listings only, until it expires or its lister is suspended', async () => {
  const { lister, token } = await asked();
  const other = await publish(lister);
  expect((await answer(token, false, { listing_id: other.id })).error.code).toBe('PT404');
  await suspend(lister);
  expect((await answer(token, true)).error.code).toBe('PT404');

  const old = await asked();
  await ownerQuery('update private.availability_links set expires_at = now()');
  expect(
    (await anonymousClient().rpc('availability_question', { token: old.token })).data.total,
  ).toBe(0);
});
