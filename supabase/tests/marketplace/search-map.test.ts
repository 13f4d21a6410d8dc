import { anonymousClient, ownerQuery } from '../../testing';
import { landlord, publish, uniqueWord } from '../fixtures';

const search = uniqueWord();
const tema = '-0.1,5.6,0.1,5.7';
let owner;

async function place(columns, latitude, longitude, publish_exact = true) {
  const { id } = await publish(owner, { description: search, ...columns });
  const position = { property_id: id, latitude, longitude, publish_exact };
  await owner.client.from('property_positions').insert(position).throwOnError();
  return id;
}

async function call(name, filters, values = {}) {
  const all = { filters: JSON.stringify({ search, ...filters }), ...values };
  return (await anonymousClient().rpc(name, all, { get: true }).throwOnError()).data;
}
const markers = (area, zoom, filters = {}) => call('map_markers', filters, { area, zoom });
const counts = (found) => found.map(({ count }) => count);

beforeAll(async () => {
  owner = await landlord();
  await place({ title: 'On the meridian', price: 50_000_000 }, 5.65, 0);
  await place({ listing_type: 'For Rent', price: 200_000, price_period: 'month' }, 5.65, -0.05);
  await place({}, 5.65, 0.05);
  await place({}, 5.65, 0.05);
  await place({}, 9.4, -0.85);
  await place({ status: 'Draft' }, 5.65, 0);
  await publish(owner, { description: search });
});

test('close up, a listing has its price and those at one point are counted', async () => {
  expect(await markers(tema, 13)).toMatchObject([
    { count: 1, longitude: 0, listing: { title: 'On the meridian', price: 50_000_000 } },
    { count: 1, longitude: -0.05, listing: { pricePeriod: 'month' } },
    { count: 2, listing: null, area: { west: 0.05, east: 0.05, south: 5.65, north: 5.65 } },
  ]);
});

test('from afar, neighbours are one cluster at their middle', async () => {
  const found = await markers('-4,4,2,12', 6);

  expect(counts(found)).toEqual([3, 1, 1]);
  expect(found[0].area).toMatchObject({ west: 0, east: 0.05 });
  expect(found[0].longitude).toBeCloseTo(0.1 / 3, 6);
});

test.each([
  [{ type: 'rent' }, [1]],
  [{ bounds: '0,5,1,10' }, [1, 2]],
  [{ bounds: '-1,9,0,10' }, []],
  [{ bounds: 'nonsense' }, [1, 1, 2]],
])("the search's filters %j apply", async (filters, expected) => {
  expect(counts(await markers(tema, 13, filters))).toEqual(expected);
});

test.each(['', '1,2,3', 'NaN,0,1,1', '3,2,1,4'])('the area "%s" has no markers', async (area) => {
  expect(await markers(area, 13)).toEqual([]);
});

test.each([-2147483648, 2147483647])('zoom %i loses no listing', async (zoom) => {
  expect(counts(await markers('-999,-999,999,999', zoom)).reduce((a, b) => a + b)).toBe(5);
});

test('whatever the zoom, at most twenty cells span an area', async () => {
  const [{ most }] = await ownerQuery(`
    select max(span / private.map_cell_size(zoom, span)) as most
    from generate_series(0, 30) as zoom
    cross join unnest('{0, 0.0001, 0.003, 0.7, 14, 360, 1998}'::float8[]) as span
  `);

  expect(most).toBeLessThanOrEqual(20);
});

test('a marker has the published position, and no area can find the true one', async () => {
  const filters = { search: uniqueWord() };
  const id = await place({ description: filters.search }, 5.60123, -0.20123, false);
  const listings = anonymousClient().from('properties');
  const { data } = await listings.select('latitude, longitude').eq('id', id).single();

  expect(await markers('-1,5,0,6', 18, filters)).toMatchObject([data]);
  expect(await markers('-0.20124,5.60122,-0.20122,5.60124', 18, filters)).toEqual([]);
});

test.each([
  [
    {},
    {
      searchedArea: null,
      extent: { west: -0.85, south: 5.65, east: 0.05, north: 9.4 },
      unplaced: 1,
    },
  ],
  [
    { bounds: '0,1,2,3' },
    { searchedArea: { west: 0, south: 1, east: 2, north: 3 }, extent: null, unplaced: 0 },
  ],
])('the overview of %j', async (filters, expected) => {
  expect(await call('map_overview', filters)).toEqual({ ...expected, isEstimate: false });
});
