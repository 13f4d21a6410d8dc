import { anonymousClient, ownerQuery } from '../../testing';
import { admin, landlord, placeId, publish } from '../fixtures';

let ama, kofi, operator;
beforeAll(async () => {
  [ama, kofi, operator] = [await landlord(), await landlord(), await admin()];
});

const areaPage = async (area) =>
  (await anonymousClient().rpc('area_page', { area }).throwOnError()).data;
const rent = async (lister, place, cedis, columns = {}) =>
  publish(lister, {
    listing_type: 'For Rent',
    price_period: 'month',
    price: cedis * 100,
    bedrooms: 2,
    advance_months: 12,
    place_id: await placeId(place),
    ...columns,
  });

test('counts a property once, without the implausible, and from five or more', async () => {
  expect(await areaPage('paga')).toMatchObject({ found: false, title: 'No listings in Paga' });
  const { id } = await rent(ama, 'paga', 1000);
  for (const cedis of [1200, 1400, 20_000, 5]) await rent(ama, 'paga', cedis);
  await rent(ama, 'paga', 19_200, { price_period: 'year', advance_months: 6 });
  const twin = await rent(kofi, 'paga', 1100);
  await operator.client.rpc('join_listings', { listing_id: id, other_id: twin.id }).throwOnError();
  expect((await areaPage('paga')).data).toMatchObject({
    total: 6,
    figures: [],
    advance: null,
    markets: [],
  });

  await rent(ama, 'paga', 1800);
  for (const cedis of [500, 600, 700, 800, 900]) await rent(ama, 'navrongo', cedis);
  await ownerQuery(
    `update private.asking_prices set asked_at = date_trunc('month', now()) - interval '1 day'
       where property_id in (select id from properties where place_id = $1)`,
    [await placeId('paga')],
  );
  expect((await areaPage('paga')).data).toMatchObject({
    figures: [{ deal: 'rent', band: '2', median: 140_000, low: 100_000, high: 180_000, count: 5 }],
    advance: { months: 12, count: 5 },
    parents: [{ slug: 'upper-east-region' }],
    markets: [
      {
        trend: [
          { median: 140_000, count: 5 },
          { median: 140_000, count: 5 },
        ],
        cheaper: [{ slug: 'navrongo', median: 70_000 }],
      },
    ],
  });
  expect((await areaPage('upper-east-region')).data.within).toMatchObject([
    { slug: 'paga' },
    { slug: 'navrongo' },
  ]);
});

test('prices land by the plot', async () => {
  const land = { category: 'Land', place_id: await placeId('tumu'), price: 5_000_000 };
  for (const size of [
    { plot_size: 'Half plot' },
    { plot_size: '2 plots' },
    { area: 7000 },
    { area: 7000 },
    { plot_width: 70, plot_length: 100 },
    {},
  ]) {
    await publish(ama, { ...land, ...size });
  }
  expect((await areaPage('tumu')).data.figures).toEqual([
    { deal: 'buy', band: 'plot', median: 5_000_000, low: 2_500_000, high: 10_000_000, count: 5 },
  ]);
});
