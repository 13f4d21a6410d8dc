import { startPrivateBackend } from '../../testing';
import { publish } from '../fixtures';

// 21,000 copies of one listing in Osu, a third of them for rent, around a few that differ.
const copies = `
  set local session_replication_role = replica;

  insert into public.properties (id, owner_id, title, status, listing_type, price, published_at)
  overriding system value
  select 100000 + turn, owner_id, title, status, listing_type, price, now()
  from public.properties, generate_series(1, 21000) as turn
  where title = 'Copied';

  insert into private.search_entries (
    property_id, published_at, comparison_price, place_id, city_id, region_id, listing_type, category,
    amenity_ids, document, latitude, longitude, x, y, z, is_pinned, lot
  )
  select
    100000 + turn, now() + turn * interval '1 second', 100000 + turn * 7 % 21001, place_id, city_id, region_id,
    case turn % 3 when 0 then 'For Rent' else 'For Sale' end, category, amenity_ids, document,
    north, east, point.x, point.y, point.z, true, ((hashint8(100000 + turn) & 1048575) + 1) / 1048576.0
  from private.search_entries, generate_series(1, 21000) as turn,
    lateral (values (5.5 + turn % 127 / 1000.0, -0.25 + turn / 127 / 1000.0)) as spot (north, east),
    private.earth_point(north, east) as point
  where property_id = (select min(id) from public.properties where title = 'Copied');

  analyze;
`;

let backend;
const ask = async (name, values) =>
  (await backend.anonymousClient().rpc(name, values).throwOnError()).data;
const search = async (filters) => (await ask('search_page', { filters })).data;
const titles = async (filters) => (await search(filters)).listings.map(({ title }) => title);

beforeAll(async () => {
  backend = await startPrivateBackend();
  const owner = await backend.confirmedUser({ metadata: { role: 'landlord' } });
  for (const [title, description, slug] of [
    ['Walled borehole', 'Quiet', 'osu'],
    ['Borehole', 'Walled', 'osu'],
    ['Described', 'Walled, spacious, with a borehole', 'osu'],
    ['Far north', 'A farm', 'wa'],
    ['Copied', 'Walled, with a borehole', 'osu'],
  ]) {
    const [place] = await backend.ownerQuery('select * from public.places where slug = $1', [slug]);
    const { id } = await publish(owner, { title, description, place_id: place.id, price: 100 });
    const { latitude, longitude } = place;
    await owner.client
      .from('property_positions')
      .insert({ property_id: id, latitude, longitude })
      .throwOnError();
  }
  await backend.ownerExecute(copies);
});
afterAll(() => backend.stop());

test.each([
  ['borehole', ['Borehole', 'Walled borehole', 'Copied']],
  ['walled borehole', ['Walled borehole', 'Borehole', 'Copied']],
  ['spacious borehole', ['Borehole', 'Walled borehole', 'Described', 'Copied']],
])('the best matches for "%s" lead 21,000 newer ones', async (words, first) => {
  expect((await titles({ search: words })).slice(0, first.length)).toEqual(first);
});

test('a total is exact up to 1,000, and then rounded down', async () => {
  expect((await search({ maxPrice: '1008' })).total).toBe(805);
  const { description, data } = await ask('search_page', { filters: { type: 'rent' } });
  expect([4000, 5000, 6000, 7000]).toContain(data.total);
  expect(description).toContain(`${data.total / 1000},000+ listings`);
});

test('the pages go on past a rounded total, to the last match or the 10,000th', async () => {
  expect(await search({ type: 'rent', page: '583' })).toMatchObject({ page: 583, pageCount: 584 });
  expect(await search({ type: 'rent', page: '700' })).toMatchObject({
    total: 7000,
    page: 584,
    pageCount: 584,
  });
  expect(await search({ page: '5000' })).toMatchObject({ page: 834, pageCount: 834 });
});

test.each([
  [{}, 'published_at desc'],
  [{ sort: 'price-asc' }, 'comparison_price, published_at desc'],
  [{ search: 'borehole' }, `document @@ '^borehol' desc, published_at desc`],
  [
    { near: '5.55,-0.2' },
    '(x - here.east) ^ 2 + (y - here.north) ^ 2 + (z - here.up) ^ 2, published_at desc',
  ],
  [
    { near: '4.9,-1.7' },
    '(x - here.east) ^ 2 + (y - here.north) ^ 2 + (z - here.up) ^ 2, published_at desc',
  ],
])('any page of %j is what sorting every match gives', async (filters, order) => {
  for (const page of [1, 2, 300]) {
    const sorted = await backend.ownerQuery(`
      select property_id::integer as id
      from private.search_entries, private.earth_point(${filters.near ?? '0,0'}) as here (east, north, up)
      where ${filters.search ? `document @@ 'borehol'` : true}
      order by ${order}, property_id desc
      limit 12 offset ${(page - 1) * 12}`);
    expect((await search({ ...filters, page: String(page) })).listings).toMatchObject(sorted);
  }
});

test('a map of the country estimates the crowd, and still shows a listing that stands alone', async () => {
  const markers = await ask('map_markers', { filters: {}, area: '-3.5,4.5,1.5,11.5', zoom: 7 });
  const crowd = markers.filter(({ isEstimate }) => isEstimate);

  expect(crowd.reduce((sum, { count }) => sum + count, 0) / 21_004).toBeCloseTo(1, 1);
  expect(markers.filter(({ isEstimate }) => !isEstimate)).toMatchObject([
    { count: 1, listing: { title: 'Far north' } },
  ]);
  expect((await ask('map_overview', { filters: {} })).extent.north).toBeGreaterThan(10);
});

test('a property with two offers is listed once', async () => {
  await backend.ownerExecute(`
    insert into private.offers (property_id, group_id) select id, id % 1500 from public.properties where id between 100001 and 103000
  `);

  expect(await search({ type: 'rent', page: '834' })).toMatchObject({ total: 6500, page: 542 });
});

test('of many listings published together in an empty square, only four are in every sample', async () => {
  const [{ id: owner }] = await backend.ownerQuery(
    'select owner_id as id from public.properties limit 1',
  );
  await backend.ownerQuery(
    `insert into public.properties (owner_id, title, status, latitude, longitude)
     select $1, 'Together', 'Available', 9.45, -0.85 from generate_series(1, 30)`,
    [owner],
  );
  const counts = await backend.ownerQuery(
    `select count(*) as entries, count(*) filter (where lot = 0) as always
     from private.search_entries where latitude = 9.45`,
  );
  expect(counts).toEqual([{ entries: 30, always: 4 }]);
});

test('one statement that changes each listing in its own way is followed for each', async () => {
  const owner = await backend.confirmedUser({ metadata: { role: 'landlord' } });
  const ids = [];
  for (const title of ['Kept', 'Renamed', 'Withdrawn', 'Free'])
    ids.push((await publish(owner, { title, description: 'Quillon', viewing_fee: 5000 })).id);

  await backend.ownerQuery(
    `update public.properties set
       description = case title when 'Renamed' then 'Zarthen' else description end,
       status = case title when 'Withdrawn' then 'Withdrawn' else status end,
       viewing_fee = case title when 'Free' then 0 else viewing_fee end
     where id = any ($1)`,
    [ids],
  );
  expect((await titles({ search: 'quillon' })).sort()).toEqual(['Free', 'Kept']);
  expect(await titles({ search: 'zarthen' })).toEqual(['Renamed']);
  expect(await titles({ search: 'quillon', terms: 'no-viewing-fee' })).toEqual(['Free']);
});
