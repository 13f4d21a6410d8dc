import { startPrivateBackend } from '../../testing';
import { checkViolation, listingPage, permissionDenied, publish, searchPage } from '../fixtures';

// Rates show on every listing, so these tests keep them from the shared database.
let backend, operator, owner;
beforeAll(async () => {
  backend = await startPrivateBackend();
  owner = await backend.confirmedUser({ metadata: { role: 'landlord' } });
  operator = await backend.confirmedUser();
  await backend.ownerQuery(`update public.user_roles set role = 'admin' where user_id = $1`, [
    operator.id,
  ]);
});
afterAll(() => backend.stop());

const dollar = { currency: 'USD', cedis_per_unit: 12.5, rate_date: '2025-03-05' };
const setRate = (client, rate) => client.from('exchange_rates').upsert(rate);

test('a listing has no rate until an admin sets one', async () => {
  const { id } = await publish(owner, { price: 100 });
  const rates = async () => (await listingPage(id, backend.anonymousClient())).data.exchangeRates;
  expect(await rates()).toEqual([]);

  await setRate(operator.client, dollar).throwOnError();
  expect(await rates()).toEqual([{ currency: 'USD', cedisPerUnit: 12.5, date: '2025-03-05' }]);
});

test('no one else sets a rate', async () => {
  for (const client of [owner.client, backend.anonymousClient()]) {
    expect((await setRate(client, { ...dollar, currency: 'EUR' })).error.code).toBe(
      permissionDenied,
    );
  }
});

test.each([
  { currency: 'NGN' },
  { cedis_per_unit: 0 },
  { cedis_per_unit: 'NaN' },
  { rate_date: '2999-01-01' },
])('%j is refused', async (change) => {
  const { error } = await setRate(operator.client, { ...dollar, ...change });
  expect(error.code).toBe(checkViolation);
});

describe('a price in dollars', () => {
  const pageOf = async (id) => (await listingPage(id, backend.anonymousClient())).data;
  const rateIs = (cedis_per_unit) =>
    setRate(operator.client, { ...dollar, cedis_per_unit }).throwOnError();
  const edit = (id, columns) =>
    owner.client.from('properties').update(columns).eq('id', id).throwOnError();

  test('follows the rate, which is no change of price and no edit', async () => {
    await rateIs(15);
    const { id, version } = await publish(owner, {
      dollar_price: 25_000_000,
      commission_percent: 5,
    });
    const saver = await backend.confirmedUser();
    await saver.client.from('saved_properties').insert({ property_id: id }).throwOnError();
    await rateIs(12);

    expect(await pageOf(id)).toMatchObject({
      price: 300_000_000,
      terms: { dollarPrice: 25_000_000, commission: 15_000_000 },
      priceHistory: [{ price: 300_000_000 }],
    });
    expect((await owner.client.from('properties').select('version').eq('id', id)).data).toEqual([
      { version },
    ]);
    expect(await backend.notificationsOf(saver.id)).toEqual([]);

    await edit(id, { dollar_price: 20_000_000 });
    expect((await pageOf(id)).priceHistory).toMatchObject([
      { price: 240_000_000 },
      { price: 300_000_000 },
    ]);
    expect(await backend.notificationsOf(saver.id)).toHaveLength(1);
  });

  test('stops following once a price in cedis is written', async () => {
    await rateIs(12);
    const { id } = await publish(owner, { dollar_price: 100_000 });
    await edit(id, { price: 1_000_000 });
    await rateIs(15);
    expect(await pageOf(id)).toMatchObject({ price: 1_000_000, terms: { dollarPrice: null } });
  });

  test('is followed by a job where there are many', async () => {
    await rateIs(12);
    const drafts = Array(210).fill({ title: 'Many', dollar_price: 100 });
    await owner.client.from('properties').insert(drafts).throwOnError();
    await rateIs(14);
    await backend.ownerQuery('select private.convert_remaining_prices()');
    expect(
      await backend.ownerQuery(
        `select distinct price::integer from properties where title = 'Many'`,
      ),
    ).toEqual([{ price: 1400 }]);
  });

  test('is a budget at the rate, and without one filters nothing', async () => {
    await rateIs(12);
    const filtersOf = async (search) =>
      (await searchPage({ search }, backend.anonymousClient())).data.filters;
    expect(await filtersOf('under $250k')).toMatchObject({
      maxPrice: 300_000_000,
      rate: { cedisPerUnit: 12 },
    });
    expect(await filtersOf('under €250k')).toMatchObject({
      maxPrice: null,
      currency: 'EUR',
      rate: null,
    });
  });
});
