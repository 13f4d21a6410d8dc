import { anonymousClient, confirmedUser, ownerQuery, runJob } from '../../testing';
import { admin, landlord, permissionDenied, publish, setGateways } from '../fixtures';
import { application } from './payment-fixtures';

const invalid = 'Invalid mobile number for the selected network';
let lister;
beforeAll(async () => (lister = await landlord()));
beforeEach(() => setGateways());
afterAll(() => ownerQuery('delete from public.properties where owner_id = $1', [lister.id]));

async function sale(price = 350_000_00, columns = {}, isSample = true) {
  const { id } = await publish(lister, { listing_type: 'For Sale', price, ...columns });
  await ownerQuery('update public.properties set is_sample = $2 where id = $1', [id, isSample]);
  return { purpose: 'reservation', subject_id: id };
}
const quote = async (subject, client = anonymousClient()) =>
  (await client.rpc('payment_quote', subject, { get: true }).throwOnError()).data;
const pay = ({ client }, subject, changes = {}) =>
  client.rpc('make_payment', { ...subject, shown_amount: 3_500_00, method: 'card', ...changes });
const paymentsOf = async ({ client }) => (await client.from('payments').select()).data;
const change = ({ subject_id }, columns) =>
  lister.client.from('properties').update(columns).eq('id', subject_id).throwOnError();

test.each([
  [350_000_00, 3_500_00],
  [123_456_78, 1_235_00],
  [50, 1_00],
  [776_000_000_00, 5_000_00],
])('a price of %i pesewas is reserved for %i', async (price, amount) => {
  expect(await quote(await sale(price))).toEqual({
    state: 'due',
    description: 'Reservation of A house',
    amount,
    isSimulated: true,
  });
});

test('a payment is stored as simulated, with only the end of the number', async () => {
  const [user, subject] = [await confirmedUser(), await sale()];
  const wallet = { method: 'mobile_money', network: 'MTN', phone: '+233244123456' };
  const { data } = await pay(user, subject, wallet).throwOnError();

  expect(data).toMatchObject({
    ...subject,
    reference: expect.stringMatching(/^SIM-\d{6}$/),
    amount: 3_500_00,
    property_price: 350_000_00,
    status: 'paid',
    is_simulated: true,
    network: 'MTN',
    phone_ending: '3456',
  });
  expect(JSON.stringify(data)).not.toContain('244123456');
  expect(await quote(subject, user.client)).toEqual({ state: 'paid', payment: data });
});

test('simultaneous taps, and a later one by another method, make one payment', async () => {
  const [user, subject] = [await confirmedUser(), await sale()];
  const answers = await Promise.all([pay(user, subject), pay(user, subject), pay(user, subject)]);
  answers.push(await pay(user, subject, { method: 'bank_transfer' }));

  const stored = await paymentsOf(user);
  expect(stored).toHaveLength(1);
  expect(answers.map(({ data }) => data)).toEqual(Array(4).fill(stored[0]));
});

test('the browser chooses neither the amount nor the status', async () => {
  const [user, subject] = [await confirmedUser(), await sale()];
  for (const shown_amount of [1, -3_500_00, null]) {
    expect((await pay(user, subject, { shown_amount })).error.code).toBe('PT409');
  }
  await change(subject, { price: 300_000_00 });
  expect((await pay(user, subject)).error.message).toBe(
    'The amount is now GH₵3,000. Check it, then pay again.',
  );
  expect(await paymentsOf(user)).toEqual([]);

  const { data } = await pay(user, subject, { shown_amount: 3_000_00 }).throwOnError();
  const edit = user.client.from('payments').update({ is_simulated: false }).eq('id', data.id);
  expect((await edit).error.code).toBe(permissionDenied);
});

test('what cannot be paid for says why, before and when it is tried', async () => {
  const user = await confirmedUser();
  const closed = 'This property is no longer open to reservations.';
  const sold = await sale();
  await change(sold, { status: 'Sold' });

  for (const [payer, subject, reason] of [
    [user, sold, closed],
    [
      user,
      await sale(1_000_00, {}, false),
      'There is nothing to pay for a reservation. Ask the lister for one.',
    ],
    [user, await sale(null), closed],
    [user, await sale(1_000_00, { listing_type: 'For Rent', price_period: 'month' }), closed],
    [lister, await sale(), 'You cannot reserve your own listing.'],
    [user, await application(lister), 'That application was not found.'],
    [user, await application(user, 0), 'This application has no fee.'],
    [user, await application(user, 1, 'Withdrawn'), 'No fee is due on a withdrawn application.'],
    [user, await application(user, 1, 'Declined'), 'No fee is due on a declined application.'],
  ]) {
    expect(await quote(subject, payer.client)).toEqual({ state: 'refused', reason });
    expect((await pay(payer, subject)).error.message).toBe(reason);
  }
});

test('an incomplete or mismatched order is refused in words, and a moved number is taken', async () => {
  const [user, subject] = [await confirmedUser(), await sale()];
  const incomplete = 'Please select a network and enter your mobile number.';
  const wallet = { method: 'mobile_money', network: 'Telecel', phone: '+233244123456' };

  for (const [changes, message] of [
    [{ purpose: 'rent' }, 'Say what the payment is for.'],
    [{ method: 'cash' }, 'Please select a payment method.'],
    [{ ...wallet, network: 'Other' }, incomplete],
    [{ ...wallet, phone: null }, incomplete],
    [wallet, invalid],
    [{ ...wallet, phone: '+233302123456', number_moved: true }, invalid],
    [{ ...wallet, phone: '+447400123456', number_moved: true }, invalid],
  ]) {
    expect((await pay(user, subject, changes)).error.message).toBe(message);
  }
  expect((await pay(user, subject, { ...wallet, number_moved: true })).data.network).toBe(
    'Telecel',
  );
});

test('every prefix pays on its own network, and the payments come ten a page', async () => {
  const user = await confirmedUser();
  const prefixes = {
    MTN: [24, 25, 53, 54, 55, 59],
    Telecel: [20, 50],
    AirtelTigo: [26, 27, 56, 57],
  };
  for (const [network, own] of Object.entries(prefixes)) {
    for (const prefix of own) {
      const phone = `+233${prefix}12300${prefix}`;
      const order = { method: 'mobile_money', network, phone, shown_amount: 4_200_00 };
      await pay(user, await application(user), order).throwOnError();
    }
  }

  const { data } = await user.client.rpc('payment_page', { page: 9 }, { get: true });
  expect(data).toMatchObject({ total: 12, page: 2, pageCount: 2 });
  expect(data.items.map(({ phone_ending }) => phone_ending)).toEqual(['0025', '0024']);
});

test('a receipt outlives its listing, is exported, and goes with the account', async () => {
  const [user, subject] = [await confirmedUser(), await sale()];
  const { data } = await pay(user, subject).throwOnError();
  await ownerQuery('delete from public.properties where id = $1', [subject.subject_id]);
  expect(await paymentsOf(user)).toEqual([data]);

  const exported = await user.client.rpc('export_my_data').throwOnError();
  expect(JSON.stringify(exported.data)).toContain(data.reference);

  await user.client.rpc('delete_my_account').throwOnError();
  expect(await ownerQuery('select id from public.payments where id = $1', [data.id])).toEqual([]);
});

test('the simulator goes through every state', async () => {
  const user = await confirmedUser();
  const subject = await application(user, 3_500_00);
  const statuses = async () =>
    (await paymentsOf(user)).sort((a, b) => a.id - b.id).map(({ status }) => status);

  await pay(user, subject, { outcome: 'failed' });
  await pay(user, subject, { outcome: 'pending' });
  await ownerQuery(
    `update payments set created_at = now() - interval '61 minutes' where user_id = $1`,
    [user.id],
  );
  await runJob('private.abandon_payments');
  await pay(user, subject, { outcome: 'pending' });
  expect(await statuses()).toEqual(['failed', 'abandoned', 'pending']);
  expect((await quote(subject, user.client)).state).toBe('due');

  const { reference } = (await pay(user, subject)).data;
  expect(await statuses()).toEqual(['failed', 'abandoned', 'paid']);
  await (await admin()).client.rpc('refund_payment', { reference }).throwOnError();
  expect(await statuses()).toEqual(['failed', 'abandoned', 'refunded']);
});

test('a site that takes no payments sells nothing for pretend money', async () => {
  const user = await confirmedUser();
  await setGateways({ payments: 'off' });
  for (const subject of [await sale(), await application(user, 3_500_00)]) {
    expect((await pay(user, subject)).error.message).toBe('This site takes no payments.');
  }
});
