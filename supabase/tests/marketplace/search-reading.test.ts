import { landlord, placeId, publish, searchPage, titlesFound, uniqueWord } from '../fixtures';

const beds = (minBeds, maxBeds = minBeds) => ({ minBeds, maxBeds });
const land = { type: 'land', propertyType: '' };
const baths = (minBaths, maxBaths = '') => ({ minBaths, maxBaths });
const prices = (low, high) => ({ minPrice: String(low), maxPrice: String(high) });
const noOtherArea = { near: '', radius: '', bounds: '' };
const readingOf = async (search) => (await searchPage({ search })).data.filters.reading;

const readings = [
  ['2 bedroom Spintex', { ...beds('2'), location: 'spintex' }],
  ['chamber and hall madina', { propertyType: 'chamber-and-hall', location: 'madina' }],
  ['Chamber & Hall to let', { propertyType: 'chamber-and-hall', type: 'rent' }],
  ['3bdrm house under 2m', { ...beds('3'), propertyType: 'house', maxPrice: '2000000' }],
  ['land kumasi', { ...land, location: 'kumasi' }],
  ['plot of land for sale', { type: 'buy', propertyType: 'land' }],
  ['Two-bedroom flats, 2 baths', { ...beds('2'), propertyType: 'apartment', ...baths('2') }],
  ['4+ beds', beds('4', '')],
  ['at least three bedrooms', beds('3', '')],
  ['2 or 3 bed', beds('2', '3')],
  ['up to 2 bedrooms', beds('', '2')],
  ['semi-furnished town house', { furnishing: 'semi-furnished', propertyType: 'townhouse' }],
  ['between 1,200,000 and GH₵ 1.5m', { minPrice: '1200000', maxPrice: '1500000' }],
  ['over 350k below 1.2 million cedis', { minPrice: '350000', maxPrice: '1200000' }],
  ['1500-2500/month', { type: 'rent', minPrice: '1500', maxPrice: '2500' }],
  ['under 24k a year', { type: 'rent', maxPrice: '2000' }],
  ['single room GHS 800', { propertyType: 'single-room', maxPrice: '800' }],
  ['house 1,200,000', { propertyType: 'house', maxPrice: '1200000' }],
  ['2 bedroom 3000', { ...beds('2'), maxPrice: '3000' }],
  ['rent 850 a month', { type: 'rent', maxPrice: '850' }],
  ['cheap flat', { propertyType: 'apartment', sort: 'price-asc' }],
  ['properties in Ghana', {}],
  ['homes for sale', { type: 'buy', propertyType: 'home' }],
  ['shop for rent or lease', { type: 'rent', propertyType: 'shop' }],
  ['East Legon, Accra', { location: 'east-legon' }],
  ['Tema (Comm. 25)', { location: 'community-25' }],
  ['Greater Accra', { location: 'greater-accra-region' }],
  ['Adjiriganor', { location: 'adjiringanor' }],
  ['Spintxe', { location: 'spintex' }],
  ['East Legn', { location: 'east-legon' }],
  ['property near Osu', { near: 'osu', radius: '5', location: '' }],
  ['close to Osu', { near: 'osu', radius: '5', location: '' }],
  ['within 10 km of Osu', { near: 'osu', radius: '10', location: '' }],
  ['store for rent', { type: 'rent', propertyType: 'shop' }],
  ['house for sale or rent', { type: '', propertyType: 'house' }],
  ['Osu with a Café, 10% off', { location: 'osu', search: 'Café 10%' }],
  ['house with office', { propertyType: 'house', search: '"office"' }],
  ['villa "East Legon"', { propertyType: 'villa', search: '"East Legon"' }],
  ['Tema Community 2', { location: 'community-2' }],
] as const;

test.each(readings)('"%s" is read as %j', async (search, reading) => {
  const area = 'location' in reading && noOtherArea;
  expect(await readingOf(search)).toEqual({ search: '', ...area, ...reading });
});

const figures: [object, ...string[]][] = [
  [
    prices(300_000, 500_000),
    '300-500k',
    '300k-500',
    '300k up to 500k',
    '300.000-500.000',
    '300 – 500 thousand',
    '500-300k',
    '500k to 300k',
    '300-500,000',
    'GHC300-500k',
    'between 300 and 500k cedis',
    'from gh 300k to gh 500k',
    'price range 300 000 - 500 000',
    'over 300 and under 500k',
    'min 300k max 500k',
    'above 500k below 300k',
    'three hundred to five hundred thousand',
    'between three hundred and five hundred thousand',
  ],
  [
    prices(1e6, 2e6),
    '1-2m',
    '1 to 2 mil',
    '2-1m',
    'one to two million',
    'between one million and two million',
  ],
  [prices(1.5e6, 2e6), '1.5 to 2 million', '1.5m-2', 'one and a half million to 2m'],
  [prices(800_000, 1.2e6), '800-1.2m', '800k-1.2m'],
  [prices(500, 2000), '500-2k', '500gh-2000gh', '2000 - 500'],
  [prices('', 2000), '0-2000'],
  [
    { maxPrice: '5000' },
    'under 5000gh',
    'under 5000 gh',
    'below gh5000',
    'GH¢5,000',
    'GHS. 5000',
    '5000ghc',
    'cedis 5000',
    '5k ghana cedis',
    'not more than 5k',
    '5000 or less',

    '5000 max',
    'less then 5 grand',
    'nothing above 5000',
    'within a budget of 5000',
    'my budget is 5000',
    'within 5000',
    '5k budget',
    '<5000',
    '5000pm',
    '60k p.a',
    'five thousand cedis',
    'max: 5000',
  ],
  [
    { minPrice: '5000' },
    '5k+',
    '5000 and above',
    'not less than 5000gh',
    'from ₵5000',
    '5000 upwards',
  ],
  [{ maxPrice: '500000' }, 'under half a million', '.5m', '5 hundred thousand'],
  [{ maxPrice: '250000' }, 'two hundred and fifty thousand', 'a quarter of a million'],
  [{ maxPrice: '2500' }, 'up to two thousand five hundred'],
  [{ maxPrice: '1500000' }, 'one point five million', '1,5m', '1.500.000', '1 and a half million'],
  [
    beds('4', ''),
    'more than 3 bedrooms',
    'over three beds',
    'bedrooms more than 3',
    '4 or more bedrooms',
    '4 bedrooms and above',
    '4 plus bedrooms',
    '4 bedroom+',
    'no less than 4 rooms',
  ],
  [
    beds('', '2'),
    'under 3 bedrooms',
    'less than three bedrooms',
    'at most 2 bed',
    'not more than 2 bedrooms',
    '2 bedrooms or less',
    '2 bedrooms max',
  ],
  [
    beds('2', '4'),
    '2-4 bedrooms',
    '4-2 bedrooms',
    'beds: 2-4',
    'from 2 up to 4 bedrooms',
    'between two and four bedrooms',
    '2 bedroom to 4 bedroom',
    '2, 3 or 4 bed',
    'min 2 max 4 beds',
    'more than 1 and less than 5 bedrooms',
  ],
  [baths('3'), 'more than 2 bathrooms', '3+ baths', 'three washrooms', '3.5 baths'],
  [baths('', '2'), 'at most 2 baths', 'fewer than 3 bathrooms'],
  [baths('2', '3'), '2-3 baths'],
  [
    { ...beds('3'), maxPrice: '2000' },
    '3 bedroom max 2000',
    '3 bedrooms and under 2k',
    'budget 2000 3 bedroom',
    'two thousand cedis three bedroom',
  ],
  [
    { ...beds('3'), ...baths('2') },
    '3 bed and 2 bath',
    '3 bed min 2 baths',
    '3 bed + 2 bath',
    '3bed/2bath',
    'bedrooms 3 bathrooms 2',
  ],
  [{ ...beds('3'), search: 'plus garage' }, '3 bedroom plus garage'],
  [{ type: 'rent', minPrice: '500', maxPrice: '2000' }, '500/month to 2000/month', '6-24k a year'],
  [{ type: 'rent', maxPrice: '5000' }, '5000 a month and below'],
  [{ ...beds('2'), location: 'community-25', ...noOtherArea }, 'Community 25 - 2 bedroom'],
  [
    { maxPrice: '3000', location: 'community-25', ...noOtherArea },
    'Community 25 under 3k',
    'Community 25 3000',
    'comm 25 - 3k',
  ],
];

test.each(figures.flatMap(([reading, ...texts]) => texts.map((text) => [text, reading] as const)))(
  'the figures in "%s" are %j',
  async (search, reading) => {
    expect(await readingOf(search)).toEqual({ search: '', ...reading });
  },
);

test('a minimum above the maximum changes places with it', async () => {
  const query = {
    minPrice: '5k',
    maxPrice: '900',
    minBeds: '4',
    maxBeds: '2',
    minBaths: '3',
    maxBaths: '1',
  };

  expect((await searchPage(query)).data.filters).toMatchObject({
    minPrice: 90_000,
    maxPrice: 500_000,
    minBeds: 2,
    maxBeds: 4,
    minBaths: 1,
    maxBaths: 3,
  });
});

test('a typed price outranks an earlier limit that contradicts it', async () => {
  const { filters } = (await searchPage({ search: 'under 2000', minPrice: '5000' })).data;

  expect(filters).toMatchObject({ minPrice: null, maxPrice: 200_000 });
});

test('a reading, as a query, applies the same filters as its text', async () => {
  for (const [search] of readings) {
    const { filters } = (await searchPage({ search })).data;
    const speltOut = (await searchPage(filters.reading)).data.filters;

    expect(speltOut).toEqual({
      ...filters,
      typed: filters.search,
      reading: {},
      isLoose: speltOut.isLoose,
    });
  }
});

test.each([
  'central air conditioning',
  'under 5 km',
  'over 2000 sqft',
  '500m from the beach',
  '$200k or €180k',
  'GA-144-3422',
  '024-412-3456',
  '024 412 3400',
  '330 x 1,452',
  '1,200 sqft',
  'built in 2000',

  '100-200m from the beach',
  'two storey',
  'close to school',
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
      ['shop', 'osu', { category: 'Commercial', listing_type: 'For Lease', lease_term_months: 24 }],
      ['office', 'tamale', { category: 'Commercial', listing_type: 'For Rent' }],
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
    ['kumasi', { near: 'osu', radius: '5', bounds: '-0.3,5.5,0,5.7' }, ['elsewhere']],
    ['under 3 baths', {}, ['larger']],
    ['under 2 baths', {}, []],
    ['shop for rent', {}, ['shop']],
    ['shop', { type: 'rent' }, ['shop']],
    ['osu', { type: 'rent' }, []],
    ['office for lease', {}, ['office']],
    ['osu', { propertyType: 'home' }, []],
    ['homes in kumasi', {}, ['elsewhere']],
  ])('"%s" with %j finds %j', async (text, query, titles) => {
    expect(await titlesFound({ ...query, search: `${text} "${word}"` })).toEqual(titles);
  });

  test('the title says what was understood', async () => {
    expect((await searchPage({ search: '3bdrm house for sale osu "pool"' })).title).toBe(
      '3-bedroom houses for sale in Osu, Accra matching “pool”',
    );
  });
});
