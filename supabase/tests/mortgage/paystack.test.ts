import { serviceCalls } from '../../../platform/server/src/mail/service-calls';
import { paymentStep } from '../../../platform/server/src/payments/payment-step';
import { webhookRoutes } from '../../../platform/server/src/payments/webhook-routes';
import { startPaystack } from '../../../platform/server/src/testing/paystack-stand-in';
import { anonymousClient, backendUrl, notificationsOf, ownerQuery, secretKey } from '../../testing';
import {
  admin,
  landlord,
  listingPage,
  publish,
  setGateways,
  titlesFound,
  uniqueWord,
} from '../fixtures';
import { application } from './payment-fixtures';

const price = 50_00;
const call = serviceCalls({ supabaseUrl: backendUrl, secretKey, fetch });
let paystack, operator, lister;

const setPrice = (featured_price) =>
  operator.client
    .from('marketplace_settings')
    .update({ featured_price })
    .eq('id', true)
    .throwOnError();

beforeAll(async () => {
  [paystack, operator] = [await startPaystack(), await admin()];
  await setGateways({ payments: 'paystack' });
  await setPrice(price);
});
beforeEach(async () => {
  lister = await landlord();
  paystack.state.isDown = false;
  await ownerQuery('delete from private.payment_checks');
});
afterEach(() => ownerQuery('delete from private.placements'));
afterAll(async () => {
  paystack.close();
  await setPrice(null);
  await setGateways();
});

async function work(through = call) {
  const step = paymentStep({
    call: through,
    paystack,
    siteUrl: 'https://example.com',
    log: () => undefined,
  });
  while ((await step()) === 'worked');
}
/** The server dies when it comes to write what Paystack has said. */
const crashingAt = (isFatal) => (name, values) =>
  name !== 'lease_payment' && isFatal(values)
    ? Promise.reject(new Error('killed'))
    : call(name, values);
async function later() {
  await ownerQuery(
    `update private.payment_checks set leased_until = now(), due_at = now() where due_at is not null`,
  );
  await work();
}
const post = (request) =>
  webhookRoutes(paystack.secretKey, call).request('/webhooks/paystack', request);
const announce = (reference, key = undefined) =>
  post(paystack.webhook('charge.success', { reference, status: 'success', amount: price }, key));

const start = (subject) => lister.client.rpc('start_payment', { ...subject, shown_amount: price });
const read = async (reference) =>
  (await lister.client.from('payments').select().eq('reference', reference).single()).data;
const atPaystack = (reference, changes) =>
  Object.assign(paystack.transactions.get(reference), changes);
const refundsOf = (reference) =>
  paystack.refunds.filter(({ transaction }) => transaction === reference);
const placementOf = async (columns = {}) => ({
  purpose: 'featured_listing',
  subject_id: (await publish(lister, columns)).id,
});
const isFeatured = async ({ subject_id }) =>
  (await listingPage(subject_id)).data.featuredUntil !== null;

async function checkout(subject) {
  const { reference } = (await start(subject).throwOnError()).data;
  await work();
  return reference;
}
async function buy(subject) {
  const reference = await checkout(subject);
  atPaystack(reference, { status: 'success' });
  await later();
  return reference;
}

test('two tabs share one checkout, which counts once however often its webhook comes', async () => {
  const subject = await placementOf();
  const [one, other] = await Promise.all([start(subject), start(subject)]);
  const { reference } = one.data;
  await Promise.all([work(), work()]);
  expect(other.data.reference).toBe(reference);
  expect(paystack.transactions.get(reference)).toMatchObject({
    amount: price,
    currency: 'GHS',
    email: lister.email,
    callback_url: `https://example.com/payments/${reference}`,
  });

  atPaystack(reference, { status: 'success' });
  for (let turn = 0; turn < 3; turn++) {
    expect((await announce(reference)).status).toBe(200);
    await work();
  }
  expect(await read(reference)).toMatchObject({
    status: 'paid',
    method: 'mobile_money',
    is_simulated: false,
    refund: null,
  });
  const { featuredUntil } = (await listingPage(subject.subject_id)).data;
  expect(Math.round((Date.parse(featuredUntil) - Date.now()) / 86_400_000)).toBe(7);
  expect((await notificationsOf(lister.id)).map(({ type }) => type)).toEqual(['payment_paid']);
  expect((await start(subject)).data.reference).toBe(reference);
});

test('a forged webhook is refused, and neither a signed one nor a return proves anything', async () => {
  const reference = await checkout(await placementOf());
  expect((await announce(reference, 'sk_test_guessed')).status).toBe(401);
  expect((await post({ method: 'POST', body: '{}' })).status).toBe(401);
  expect((await announce('PAY-unknown')).status).toBe(200);

  await announce(reference);
  await lister.client.rpc('check_payment', { reference }).throwOnError();
  await work();
  expect((await read(reference)).status).toBe('pending');
});

test('with no webhook and a closed tab, a payment still arrives after an outage and a crash', async () => {
  const subject = await placementOf();
  const reference = await checkout(subject);
  atPaystack(reference, { status: 'success' });
  paystack.state.isDown = true;
  await later();
  paystack.state.isDown = false;
  await ownerQuery('update private.payment_checks set leased_until = now(), due_at = now()');
  await work(crashingAt(() => true));
  expect(await isFeatured(subject)).toBe(false);

  await later();
  expect([(await read(reference)).status, await isFeatured(subject)]).toEqual(['paid', true]);
});

test('a checkout that was lost in a crash fails, and the payer can start again', async () => {
  const subject = await placementOf();
  const { reference } = (await start(subject)).data;
  await work(crashingAt(() => true));
  await later();
  expect(await read(reference)).toMatchObject({ status: 'failed', checkout_url: null });
  expect((await read(await buy(subject))).status).toBe('paid');
});

test('a webhook that comes after the site has given up still counts', async () => {
  const subject = await placementOf();
  const reference = await checkout(subject);
  await ownerQuery(
    `update payments set created_at = now() - interval '4 days' where reference = $1`,
    [reference],
  );
  await later();
  expect((await read(reference)).status).toBe('abandoned');

  atPaystack(reference, { status: 'success' });
  await announce(reference);
  await work();
  expect([(await read(reference)).status, await isFeatured(subject)]).toEqual(['paid', true]);
});

test.each([{ amount: price - 1 }, { amount: price * 100 }, { currency: 'NGN' }])(
  'a charge with %j buys nothing, and goes back',
  async (changes) => {
    const subject = await placementOf();
    const reference = await checkout(subject);
    atPaystack(reference, { status: 'success', ...changes });
    await later();
    expect(await read(reference)).toMatchObject({
      status: 'failed',
      refund: 'sent',
      amount: changes.amount ?? price,
    });
    expect([await isFeatured(subject), refundsOf(reference).length]).toEqual([false, 1]);
  },
);

test('an answer about another reference is not believed', async () => {
  const reference = await checkout(await placementOf());
  atPaystack(reference, { status: 'success', reference: 'PAY-1' });
  await later();
  expect((await read(reference)).status).toBe('pending');
});

test.each([
  ['placement', placementOf],
  ['fee', () => application(lister, price, 'Submitted', 'A real bank')],
])('a %s that is paid in two checkouts keeps one, and the other goes back', async (_name, make) => {
  const subject = await make();
  const first = await checkout(subject);
  atPaystack(first, { status: 'failed' });
  await later();
  const second = await buy(subject);
  atPaystack(first, { status: 'success' });
  await later();
  refundsOf(first)[0].status = 'processed';
  await later();

  expect((await read(first)).status).toBe('refunded');
  expect((await lister.client.rpc('payment_quote', subject)).data.payment.reference).toBe(second);
  expect(await ownerQuery('select payment_reference from private.placements')).toEqual(
    subject.purpose === 'featured_listing' ? [{ payment_reference: second }] : [],
  );
});

test('money that arrives after its listing and its payer have gone goes back, and stays on record', async () => {
  const reference = await checkout(await placementOf());
  await lister.client.rpc('delete_my_account').throwOnError();
  atPaystack(reference, { status: 'success' });
  await later();
  expect(
    (await operator.client.rpc('admin_payments', { search: reference })).data.items,
  ).toMatchObject([{ email: null, refund: 'sent' }]);
});

test('a refund that fails can be asked for again, goes once despite a crash, and ends the placement', async () => {
  const subject = await placementOf();
  const reference = await buy(subject);
  const refund = () => operator.client.rpc('refund_payment', { reference }).throwOnError();
  await refund();
  await refund();
  await work();
  refundsOf(reference)[0].status = 'failed';
  atPaystack(reference, { status: 'success' });
  await later();
  expect([(await read(reference)).refund, await isFeatured(subject)]).toEqual(['failed', true]);

  await refund();
  await work(crashingAt((values) => values.refund_id));
  await later();
  expect([(await read(reference)).refund, refundsOf(reference).length]).toEqual(['sent', 2]);

  atPaystack(reference, { status: 'reversed' });
  await post(paystack.webhook('refund.processed', { transaction_reference: reference }));
  await work();
  expect([(await read(reference)).status, await isFeatured(subject)]).toEqual(['refunded', false]);
});

test('real money is taken for no sample, and pretend money for nothing real', async () => {
  const simulate = (subject) =>
    lister.client.rpc('make_payment', { ...subject, shown_amount: price, method: 'card' });
  const fee = (lender) => application(lister, price, 'Submitted', lender);

  for (const real of [await placementOf(), await fee('A real bank')]) {
    expect((await simulate(real)).error.message).toBe(
      'This is a real payment, and cannot be simulated.',
    );
  }
  expect((await start(await fee('Sample Bank'))).error.message).toBe(
    'No real money is taken for this.',
  );
  expect((await start(await fee(null))).error.message).toMatch(/names no lender/);
  expect((await start(await placementOf({ status: 'Draft' }))).error.message).toMatch(/in search/);
});

test('a placement that was bought with pretend money ends when the site takes real money', async () => {
  const subject = await placementOf();
  await setGateways();
  await lister.client.rpc('make_payment', { ...subject, shown_amount: price, method: 'card' });
  expect(await isFeatured(subject)).toBe(true);
  await setGateways({ payments: 'paystack' });
  expect([await isFeatured(subject), (await start(subject)).data.status]).toEqual([
    false,
    'pending',
  ]);
});

test('a paid placement leads the searches that it matches, once, until its days are up', async () => {
  const search = uniqueWord();
  const subject = await placementOf({ title: 'Paid', description: search, price: 900_00 });
  for (let turn = 0; turn < 13; turn++)
    await publish(lister, { title: `Free ${turn}`, description: search, price: 100_00 });
  await buy(subject);
  const found = async (sort) => [
    ...(await titlesFound({ search, sort })),
    ...(await titlesFound({ search, sort, page: '2' })),
  ];

  const titles = await found('newest');
  expect([titles[0], titles.length, new Set(titles).size]).toEqual(['Paid', 14, 14]);
  expect((await found('price-asc')).at(-1)).toBe('Paid');
  expect(await titlesFound({ search, maxPrice: '500' })).not.toContain('Paid');
  expect((await anonymousClient().rpc('home_page')).data.data.featured[0].title).toBe('Paid');

  await ownerQuery('update private.placements set ends_at = now()');
  expect((await found('newest')).at(-1)).toBe('Paid');
});
