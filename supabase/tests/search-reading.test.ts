import { landlord, placeId, publish, searchPage, titlesFound, uniqueWord } from './fixtures';

const beds = (minBeds, maxBeds = minBeds) => ({ minBeds, maxBeds });
const land = { type: 'land', propertyType: '' };
const readingOf = async (search) => (await searchPage({ search })).data.filters.reading;

const readings = [
  ['2 bedroom Spintex', { ...beds('2'), location: 'spintex' }],
  ['chamber and hall madina', { propertyType: 'chamber-and-hall', location: 'madina' }],
  ['Chamber & Hall to let', { propertyType: 'chamber-and-hall', type: 'rent' }],
  ['3bdrm house under 2m', { ...beds('3'), propertyType: 'house', maxPrice: '2000000' }],
  ['land kumasi', { ...land, location: 'kumasi' }],
  ['plot of land for sale', { type: 'buy', propertyType: 'land' }],
  ['Two-bedroom flats, 2 baths', { ...beds('2'), propertyType: 'apartment', minBaths: '2' }],
  ['4+ beds', beds('4', '')],
  ['at least three bedrooms', beds('3', '')],
  ['2 or 3 bed', beds('2', '3')],
  ['up to 2 bedrooms', beds('', '2')],
  ['semi-furnished town house', { furnishing: 'semi-furnished', propertyType: 'townhouse' }],
  ['between 1,200,000 and GH₵ 1.5m', { minPrice: '1200000', maxPrice: '1500000' }],
  ['over 350k below 1.2 million cedis', { minPrice: '350000', maxPrice: '1200000' }],
  ['1500-2500/month', { minPrice: '1500', maxPrice: '2500' }],
  ['under 24k a year', { maxPrice: '2000' }],
  ['single room GHS 800', { propertyType: 'single-room', maxPrice: '800' }],
  ['house 1,200,000', { propertyType: 'house', maxPrice: '1200000' }],
  ['2 bedroom 3000', { ...beds('2'), maxPrice: '3000' }],
  ['rent 850 a month', { type: 'rent', maxPrice: '850' }],
  ['cheap flat', { propertyType: 'apartment', sort: 'price-asc' }],
  ['homes in Ghana', {}],
  ['East Legon, Accra', { location: 'east-legon' }],
  ['Tema (Comm. 25)', { location: 'community-25' }],
  ['Greater Accra', { location: 'greater-accra-region' }],
  ['Adjiriganor', { location: 'adjiringanor' }],
  ['Spintxe', { location: 'spintex' }],
  ['East Legn', { location: 'east-legon' }],
  ['homes near Osu', { near: 'osu', radius: '5', location: '' }],
  ['Osu with a Café, 10% off', { location: 'osu', search: 'Café 10%' }],
  ['house with office', { propertyType: 'house', search: '"office"' }],
  ['villa "East Legon"', { propertyType: 'villa', search: '"East Legon"' }],
  ['Tema Community 2', { location: 'tema', search: 'Community 2' }],
] as const;

test.each(readings)('"%s" is read as %j', async (search, reading) => {
  expect(await readingOf(search)).toEqual({ search: '', ...reading });
});

test('a reading, as a query, applies the same filters as its text', async () => {
  for (const [search] of readings) {
    const { filters } = (await searchPage({ search })).data;
    const speltOut = (await searchPage(filters.reading)).data.filters;

    expect(speltOut).toEqual({ ...filters, typed: filters.search, reading: {} });
  }
});

test.each([
  'central air conditioning',
  'under 5 km',
  'over 2000 sqft',
  '500m from the beach',
  'under $200k',
  'under 200k dollars',
  'GA-144-3422',
  '024-412-3456',
  '024 412 3400',
  '330 x 1,452',
  '1,200 sqft',
  'built in 2000',
  'USD 200,000',
  'home gym',
  'under 9999999999m',
  '"2 bedroom Spintex"',
])('"%s" names no filter', async (search) => {
  expect(await readingOf(search)).toEqual({});
});

describe('with listings', () => {
  const word = uniqueWord();

  beforeAll(async () => {
    const owner = await landlord();
    for (const [title, slug, columns] of [
      ['wanted', 'spintex', { bedrooms: 2, subcategory: 'Bungalow' }],
      ['larger', 'spintex', { bedrooms: 3, bathrooms: 2 }],
      ['elsewhere', 'adum', { bedrooms: 2, location: 'Far from Spintex' }],
      ['in own words', 'accra', { bedrooms: 4, location: 'Off the Spintex Road' }],
      ['draft', 'spintex', { bedrooms: 2, status: 'Draft' }],
    ]) {
      await publish(owner, { title, description: word, place_id: await placeId(slug), ...columns });
    }
  });

  test.each([
    ['2 bedroom Spintex', {}, ['wanted']],
    ['4 bed spintxe', {}, ['in own words']],
    ['house', {}, ['wanted']],
    ['kumasi', { location: 'accra' }, ['elsewhere']],
    ['spintex', { minBaths: '2' }, ['larger']],
  ])('"%s" with %j finds %j', async (text, query, titles) => {
    expect(await titlesFound({ ...query, search: `${text} ${word}` })).toEqual(titles);
  });

  test('the title says what was understood', async () => {
    expect((await searchPage({ search: '3bdrm house for sale osu pool' })).title).toBe(
      '3-bedroom houses for sale in Osu, Accra matching “pool”',
    );
  });
});
