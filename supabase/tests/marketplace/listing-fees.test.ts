import {
  checkViolation,
  landlord,
  listingPage,
  publish,
  titlesFound,
  uniqueWord,
} from '../fixtures';

let owner;
beforeAll(async () => {
  owner = await landlord();
});

const rent = {
  listing_type: 'For Rent',
  price_period: 'month',
  price: 250_000,
  advance_months: 12,
};
const term = { listing_type: 'For Lease', price_period: 'term', lease_term_months: 60 };
const edit = (id, change) => owner.client.from('properties').update(change).eq('id', id);
const edited = async (id, change) => (await edit(id, change).select().single().throwOnError()).data;

test.each([
  [{ ...rent, commission_percent: 10 }, 300_000],
  [{ ...rent, commission_months: 0.5 }, 125_000],
  [{ ...rent, price_period: 'year', price: 1_000_000, commission_months: 2 }, 166_667],
  [{ ...term, price: 6_000_000, commission_months: 1 }, 100_000],
  [{ ...term, price: 6_000_000, commission_percent: 2.5 }, 150_000],
  [{ price: 50_000_000, commission_percent: 5 }, 2_500_000],
  [{ price: 50_000_000, commission_months: 1 }, null],
  [{ ...rent, advance_months: null, commission_percent: 10 }, null],
  [{ ...rent, price: null, commission_months: 1 }, null],
])('%j has a commission of %s', async (columns, commission) => {
  expect(await publish(owner, columns)).toMatchObject({ commission });
});

test('a fee follows the price, its period and the advance', async () => {
  const { id } = await publish(owner, { ...rent, deposit_months: 1, commission_percent: 10 });
  const fees = async (change) => {
    const { deposit, commission, cash_to_move_in } = await edited(id, change);
    return [deposit, commission, cash_to_move_in];
  };

  expect(await fees({ price: 200_000 })).toEqual([200_000, 240_000, 2_840_000]);
  expect(await fees({ advance_months: null })).toEqual([200_000, null, null]);
  expect(await fees({ advance_months: 6 })).toEqual([200_000, 120_000, 1_520_000]);
  expect(await fees({ price: 1_200_000, price_period: 'year' })).toEqual([
    100_000, 60_000, 760_000,
  ]);
});

test.each([50_000, null])('writing the amount %s replaces months or a percentage', async (fee) => {
  const { id } = await publish(owner, { ...rent, deposit_months: 1, commission_percent: 10 });
  await edited(id, { deposit: fee, commission: fee });

  expect(await edited(id, { price: 100_000 })).toMatchObject({
    deposit: fee,
    deposit_months: null,
    commission: fee,
    commission_percent: null,
  });
});

test('writing the amount that is due anyway keeps the percentage', async () => {
  const { id } = await publish(owner, { ...rent, commission_percent: 10 });

  expect(await edited(id, { price: 200_000, commission: 240_000 })).toMatchObject({
    commission_percent: 10,
  });
});

test('the search follows a changed percentage', async () => {
  const { id } = await publish(owner, { ...rent, title: 'Zebrawood flat', commission_percent: 10 });
  const found = async () => {
    const filters = { search: 'zebrawood', maxCash: '32000' };
    return (await owner.client.rpc('search_page', { filters }).throwOnError()).data.data.total;
  };

  expect(await found()).toBe(0);
  await edited(id, { commission_percent: 5 });
  expect(await found()).toBe(1);
});

test.each([
  { deposit_months: 1, deposit_percent: 10 },
  { commission_percent: 101 },
  { commission_months: -1 },
  { deposit_months: 'NaN' },
])('%j is refused', async (fee) => {
  const { id } = await publish(owner, { ...rent, price: null });

  expect((await edit(id, fee)).error.code).toBe(checkViolation);
});

test('the editor saves a fee as given, and the page says so', async () => {
  const { id } = await publish(owner, rent);
  const save = (changes) => owner.client.rpc('save_listing', { listing_id: id, changes });
  await save({ deposit_months: 1.5, commission_percent: 10 }).throwOnError();

  expect((await save({ price: 200_000 })).data.listing.fields).toMatchObject({
    deposit_months: 1.5,
    commission: 240_000,
    commission_percent: 10,
  });
  expect((await listingPage(id)).data.terms).toMatchObject({
    deposit: 300_000,
    depositShare: { months: 1.5 },
    commissionShare: { percent: 10 },
  });
});

test.each([
  [rent, true, 360_000, 3_360_000],
  [rent, false, 0, 3_000_000],
  [rent, null, null, 3_000_000],
  [{ ...term, price: 6_000_000 }, true, 1_800_000, 7_800_000],
])('a service charge on %j, in advance %s', async (columns, inAdvance, due, cash) => {
  const { id } = await publish(owner, { ...columns, description: uniqueWord() });
  const changes = { service_charge: 30_000, service_charge_in_advance: inAdvance };
  await owner.client.rpc('save_listing', { listing_id: id, changes }).throwOnError();

  const { data } = await listingPage(id);
  expect(data).toMatchObject({
    cashToMoveIn: cash,
    terms: { serviceCharge: 30_000, serviceChargeDue: due },
  });
  const within = (pesewas) =>
    titlesFound({ search: data.description, maxCash: String(pesewas / 100) });
  expect([await within(cash), await within(cash - 100)]).toEqual([['A house'], []]);
});
