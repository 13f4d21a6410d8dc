import { landlord, placeId, publish, searchPage, titlesFound, uniqueWord } from '../fixtures';

const search = uniqueWord();
const rent = { listing_type: 'For Rent' };
const lease = { listing_type: 'For Lease', lease_term_months: 120 };

const rooms = (bedrooms, bathrooms, subcategory, furnishing) => ({
  bedrooms,
  bathrooms,
  subcategory,
  furnishing,
});
const details = {
  house: rooms(4, 3, 'Villa', 'Unfurnished'),
  monthly: { ...rooms(2, 2, 'Flat', 'Furnished'), advance_months: 6, viewing_fee: 10_000 },
  yearly: { ...rooms(1, 1, 'Chamber & Hall', 'Semi-furnished'), advance_months: 24 },
};

let owner;
beforeAll(async () => {
  owner = await landlord();
  for (const [title, slug, cedis, columns] of [
    ['house', 'east-legon', 1_200_000, { amenities: ['24/7 Security', 'Fast internet'] }],
    ['monthly', 'osu', 3000, { ...rent, price_period: 'month', amenities: ['24/7 security'] }],
    ['yearly', 'pedu', 24_000, { ...rent, price_period: 'year' }],
    ['farm', 'ejisu', 90_000, { ...lease, price_period: 'term', category: 'Land' }],
    ['plot', 'adentan', null, { category: 'Land' }],
  ]) {
    const [price, place_id] = [cedis && cedis * 100, await placeId(slug)];
    const listing = { title, description: search, price, place_id, ...columns, ...details[title] };
    await publish(owner, listing);
  }
});

test.each([
  [{ type: 'buy' }, ['house', 'plot']],
  [{ type: 'RENT' }, ['monthly', 'yearly']],
  [{ type: 'lease' }, ['farm']],
  [{ type: 'land' }, ['farm', 'plot']],
  [{ location: 'accra' }, ['house', 'monthly', 'plot']],
  [{ location: 'EAST LEGON' }, ['house']],
  [{ location: 'cape-coast' }, ['yearly']],
  [{ location: 'Adenta' }, ['plot']],
  [{ location: 'Ashanti' }, ['farm']],
  [{ maxPrice: '2000' }, ['yearly']],
  [{ minPrice: '2000.01', maxPrice: '90k' }, ['farm', 'monthly']],
  [{ minPrice: '1,200,000' }, ['house']],
  [{ minPrice: 'GH₵ 1.2m' }, ['house']],
  [{ minPrice: '0' }, ['farm', 'house', 'monthly', 'yearly']],
  [{ amenities: 'security' }, ['house', 'monthly']],
  [{ amenities: 'security, Fast Internet,moat' }, ['house']],
  [{ maxCash: '18,099' }, []],
  [{ maxCash: '18.1k' }, ['monthly']],
  [{ maxCash: '5m' }, ['farm', 'monthly', 'yearly']],
  [{ minBeds: '2' }, ['house', 'monthly']],
  [{ maxBeds: '2' }, ['monthly', 'yearly']],
  [{ minBeds: '2', maxBeds: '2' }, ['monthly']],
  [{ minBaths: '3' }, ['house']],
  [{ propertyType: 'house' }, ['house']],
  [{ propertyType: 'villa' }, ['house']],
  [{ propertyType: 'apartment' }, ['monthly']],
  [{ propertyType: 'chamber-and-hall' }, ['yearly']],
  [{ propertyType: 'land', type: 'lease' }, ['farm']],
  [{ furnishing: 'Furnished' }, ['monthly']],
  [{ furnishing: 'semi-furnished' }, ['yearly']],
  [{ type: 'rent', location: 'Accra', maxPrice: '5000' }, ['monthly']],
])('%j finds %j', async (filters, titles) => {
  expect((await titlesFound({ search, ...filters })).sort()).toEqual(titles);
});

test.each([
  ['newest', ['plot', 'farm', 'yearly', 'monthly', 'house']],
  ['price-asc', ['yearly', 'monthly', 'farm', 'house', 'plot']],
  ['price-desc', ['house', 'farm', 'monthly', 'yearly', 'plot']],
  ['cash-asc', ['monthly', 'yearly', 'farm', 'plot', 'house']],
])('sorting by %s gives %j', async (sort, titles) => {
  expect(await titlesFound({ search, sort })).toEqual(titles);
});

test.each([
  { type: 'castle', location: 'Atlantis', amenities: 'moat,,', sort: 'random', page: '-1' },
  { minPrice: 'NaN', maxPrice: '-5', page: '1.5', location: '%' },
  { minPrice: '1e9', maxPrice: '9'.repeat(500), page: '0', colour: 'green' },
  { minBeds: '-1', maxBeds: '2.5', minBaths: '9'.repeat(20), maxCash: 'lots' },
  { propertyType: 'castle', furnishing: 'lavish', near: {}, radius: [] },
  { minPrice: '$160k', maxPrice: '1,5', page: '' },
  { type: ['rent'], location: {}, minPrice: true, amenities: null, sort: 1, page: [] },
])('%j is ignored', async (filters) => {
  expect((await searchPage({ search, ...filters })).data).toMatchObject({
    total: 5,
    page: 1,
    filters: {
      type: null,
      location: null,
      minPrice: null,
      maxPrice: null,
      amenities: [],
      sort: 'relevance',
    },
  });
});

test.each([[{}], [null], [[1]], ['text'], [{ search: '  ', sort: 'relevance' }]])(
  '%j lists everything, newest first',
  async (filters) => {
    const { title, data } = await searchPage(filters);

    expect(title).toBe('Properties in Ghana');
    expect(data.total).toBeGreaterThanOrEqual(5);
    expect(data.filters).toMatchObject({ search: null, sort: 'newest' });
  },
);

test('cash to move in follows a change of fee', async () => {
  const query = { search: uniqueWord(), maxCash: '1000' };
  const terms = { ...rent, price: 100_000, price_period: 'month', advance_months: 1 };
  const { id } = await publish(owner, { description: query.search, ...terms });
  expect(await titlesFound(query)).toHaveLength(1);

  await owner.client.from('properties').update({ deposit: 1 }).eq('id', id).throwOnError();
  expect(await titlesFound(query)).toEqual([]);
});

test('the answer says which filters applied, and which cities have listings', async () => {
  const { title, data } = await searchPage({
    type: 'rent',
    location: 'OSU',
    maxPrice: '350k',
    amenities: 'security',
  });

  expect(title).toBe('Properties for rent in Osu, Accra');
  expect(data.filters).toMatchObject({
    search: null,
    type: 'rent',
    location: { name: 'Osu', slug: 'osu', kind: 'neighbourhood' },
    minPrice: null,
    maxPrice: 35_000_000,
    amenities: [{ name: '24/7 security', slug: 'security' }],
    bounds: null,
    sort: 'newest',
  });
  expect(data.cities).toContainEqual({ name: 'Cape Coast', slug: 'cape-coast' });
});

test('a "home" with only a pin is found as a house in the city around it', async () => {
  const word = uniqueWord();
  for (const [title, latitude] of [
    ['Near home', 5.69],
    ['Far home', 8],
  ]) {
    const { id } = await publish(owner, { title, description: word, location: 'Hilltop Estate' });
    const pin = { property_id: id, latitude, longitude: -0.1 };
    await owner.client.from('property_positions').insert(pin).throwOnError();
  }
  expect(await titlesFound({ search: `house ${word}` })).toHaveLength(2);
  expect(await titlesFound({ search: `house in accra ${word}` })).toEqual(['Near home']);
});
