import { checkViolation, landlord, publish } from '../fixtures';

let owner;
beforeAll(async () => {
  owner = await landlord();
});

const monthly = { listing_type: 'For Rent', price_period: 'month', price: 100_000 };
const lease = { listing_type: 'For Lease', lease_term_months: 60 };
const edit = (id, change) => owner.client.from('properties').update(change).eq('id', id);
const edited = async (id, change) => (await edit(id, change).select().single().throwOnError()).data;

test.each([
  ['a blank title', { title: ' \n' }],
  ['an overlong title', { title: 'a'.repeat(141) }],
  ['an overlong description', { description: 'a'.repeat(5001) }],
  ['a price of nothing', { price: 0 }],
  ['a negative fee', { ...monthly, viewing_fee: -1 }],
  ['an unknown deal', { listing_type: 'For Swap' }],
  ['an unknown status', { status: 'Gone' }],
  ['a sale priced by the month', { price: 100, price_period: 'month' }],
  ['a rent with no period', { ...monthly, price_period: null }],
  ['a lease with no term', { listing_type: 'For Lease' }],
  ['land with bedrooms', { category: 'Land', bedrooms: 2 }],
  ['a plot with one side', { category: 'Land', plot_width: 70 }],
  ['a freehold that runs out', { category: 'Land', tenure: 'Freehold', tenure_years_left: 50 }],
  ['an unknown land document', { category: 'Land', land_documents: ['A promise'] }],
  ['too many amenities', { amenities: Array(41).fill('Gym') }],
])('%s is refused', async (_name, columns) => {
  await expect(publish(owner, columns)).rejects.toMatchObject({ code: checkViolation });
});

test('a draft may be unfinished, but cannot be published that way', async () => {
  const { id } = await publish(owner, { status: 'Draft', listing_type: 'For Lease' });

  expect((await edit(id, { status: 'Available' })).error.code).toBe(checkViolation);
});

test('the dearest house in Ghana keeps its price to the pesewa', async () => {
  expect((await publish(owner, { price: 77_600_000_001 })).price).toBe(77_600_000_001);
});

test.each([
  [{ ...monthly, advance_months: 24, commission: 240_000 }, 100_000, 2_640_000],
  [{ ...monthly, advance_months: 6, deposit: 100_000, viewing_fee: 5000 }, 100_000, 705_000],
  [{ ...monthly, price_period: 'year', price: 1_000_000, advance_months: 12 }, 83_333, 1_000_000],
  [{ ...monthly, deposit: 100_000 }, 100_000, null],
  [{ ...lease, price_period: 'term', price: 9_000_000, deposit: 500 }, null, 9_000_500],
  [{ price: 9_000_000 }, null, null],
])('%j costs %s a month and %s to move in', async (columns, monthly_price, cash_to_move_in) => {
  expect(await publish(owner, columns)).toMatchObject({ monthly_price, cash_to_move_in });
});

test("a reference is unique among its lister's own listings", async () => {
  await publish(owner, { reference: 'A-1' });

  await expect(publish(owner, { reference: 'A-1' })).rejects.toMatchObject({ code: '23505' });
  expect((await publish(await landlord(), { reference: 'A-1' })).reference).toBe('A-1');
});

test('an edit of a stale version changes nothing', async () => {
  const { id, version } = await publish(owner);
  const save = (title) => edit(id, { title }).eq('version', version).select('title, version');

  expect((await save('First')).data).toEqual([{ title: 'First', version: version + 1 }]);
  expect((await save('Second')).data).toEqual([]);
});

test('a listing is dated when first published, and republishing does not make it new', async () => {
  const { id, published_at } = await publish(owner, { status: 'Draft' });
  const published = await edited(id, { status: 'Available' });
  await edited(id, { status: 'Draft' });

  expect(published_at).toBeNull();
  expect(published.published_at).toBe(published.updated_at);
  expect((await edited(id, { status: 'Available' })).published_at).toBe(published.published_at);
});

test('confirming a listing records the present, whatever date is sent', async () => {
  const { id } = await publish(owner);
  const confirmed = await edited(id, { confirmed_at: '2099-01-01T00:00:00Z' });

  expect(confirmed.confirmed_at).toBe(confirmed.updated_at);
});
