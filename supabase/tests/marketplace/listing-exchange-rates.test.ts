import { startPrivateBackend } from '../../testing';
import { checkViolation, listingPage, permissionDenied, publish } from '../fixtures';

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
