import { landlord, placeId, publish, searchPage, titlesFound, uniqueWord } from '../fixtures';

test.each([
  [
    's/c chamber n hall kasoa',
    { propertyType: 'chamber-and-hall', location: 'kasoa', search: 'self contained' },
  ],
  [
    '2bdrm around legon 1500-2500',
    { minBeds: '2', maxBeds: '2', near: 'legon', radius: '5', minPrice: '1500', maxPrice: '2500' },
  ],
  ['hostel near knust', { propertyType: 'hostel', near: 'knust', radius: '5' }],
  ['flat close to Accra Mall', { propertyType: 'apartment', near: 'accra-mall', radius: '5' }],
  ['half plot oyibi', { type: 'land', plot: 'half plot', location: 'oyibi' }],
  ['land prampram 70x100', { type: 'land', plot: '70x100', location: 'prampram' }],
  ['2 acres for sale', { type: 'buy', propertyType: 'land', plot: '2 acres' }],
  ['community 25 plot', { type: 'land', location: 'community-25' }],
  ['titled land', { type: 'land', documents: 'title-certificate' }],
  ['titled house', { propertyType: 'house' }],
  ['room 500gh a month', { propertyType: 'room', type: 'rent', maxPrice: '500' }],
  ['1 year advance adenta', { maxAdvance: '12', location: 'adentan' }],
  ['advance of six months', { maxAdvance: '6' }],
  ['2 bedroom 1yr', { minBeds: '2', maxBeds: '2', maxAdvance: '12' }],
  ['house c25', { propertyType: 'house', location: 'community-25' }],
  ['house not in kasoa', { propertyType: 'house', except: 'kasoa' }],
  ['room not shared', { propertyType: 'room' }],
  [
    'flat 5 minutes from accra mall',
    { propertyType: 'apartment', near: 'accra-mall', radius: '5' },
  ],
  ['store at lapaz', { propertyType: 'shop', location: 'lapaz' }],
  ['apartment in tadi', { propertyType: 'apartment', location: 'takoradi' }],
  [
    'house 4 rent teshie nungua',
    { propertyType: 'house', type: 'rent', location: 'teshie,nungua' },
  ],
  ['community 4 rent', { type: 'rent', location: 'community-4' }],
  ['no agent 2 bedroom tema', { terms: 'owner', minBeds: '2', maxBeds: '2', location: 'tema' }],
  ['no commission no viewing fee', { terms: 'no-commission,no-viewing-fee' }],
  ['under $250k', { currency: 'USD', maxPrice: '250000' }],
  ['USD 200,000', { currency: 'USD', maxPrice: '200000' }],
  ['100k-200k pounds', { currency: 'GBP', minPrice: '100000', maxPrice: '200000' }],
])('“%s” is read', async (search, expected) => {
  const { reading } = (await searchPage({ search })).data.filters;
  expect(Object.fromEntries(Object.entries(reading).filter(([, value]) => value))).toEqual(
    expected,
  );
});

describe('what is found', () => {
  const word = uniqueWord();
  const reference = `${word.slice(0, 4)}-104`;
  const land = { category: 'Land', listing_type: 'For Sale' };
  const rental = { listing_type: 'For Rent', price_period: 'month', price: 50_000 };
  const found = async (filters) =>
    (await titlesFound({ ...filters, search: `${word} ${filters.search ?? ''}` })).sort();

  beforeAll(async () => {
    const owner = await landlord();
    const add = async (title, slug, columns) =>
      publish(owner, { title, description: word, place_id: await placeId(slug), ...columns });
    await add('Half', 'oyibi', {
      ...land,
      description: `${word} spacious`,
      plot_size: 'Half plot',
      tenure: 'Freehold',
      is_from_owner: false,
    });
    await add('Whole', 'oyibi', {
      ...land,
      plot_width: 100,
      plot_length: 70,
      land_documents: ['Title certificate', 'Site plan'],
      commission_percent: 5,
    });
    await add('Hostel room S/C', 'ayeduase', {
      ...rental,
      advance_months: 12,
      viewing_fee: 0,
      commission: 0,
      reference,
    });
    await add('House', 'nungua', { ...rental, advance_months: 24, commission_months: 1 });
  });

  test.each([
    [{ search: 'half plot' }, ['Half']],
    [{ search: '70 by 100' }, ['Whole']],
    [{ plot: '1+ plots' }, ['Whole']],
    [{ tenure: 'freehold' }, ['Half']],
    [{ documents: 'site-plan,title-certificate' }, ['Whole']],
    [{ terms: 'no-viewing-fee' }, ['Hostel room S/C']],
    [{ terms: 'no-commission' }, ['Hostel room S/C']],
    [{ terms: 'owner' }, ['Hostel room S/C']],
    [{ search: '1 year advance' }, ['Hostel room S/C']],
    [{ search: 'self contain hostel near knust' }, ['Hostel room S/C']],
    [{ search: 'spacious land for my family' }, ['Half', 'Whole']],
    [{ search: 'outside accra' }, ['Hostel room S/C']],
    [{ location: 'teshie,nungua,oyibi' }, ['Half', 'House', 'Whole']],
  ])('%j', async (filters, titles) => {
    expect(await found(filters)).toEqual(titles);
  });

  test('a reference, however it is typed', async () => {
    for (const search of [reference.toUpperCase(), `Ref: ${reference.replace('-', ' ')}`]) {
      expect(await titlesFound({ search })).toEqual(['Hostel room S/C']);
    }
  });

  test('an unknown word empties no page that asks for more, unless it is quoted', async () => {
    const unknown = uniqueWord();
    const { data } = await searchPage({ search: `half plot oyibi ${unknown}` });
    expect([data.listings.map(({ title }) => title), data.filters.isLoose]).toEqual([
      ['Half'],
      true,
    ]);
    expect(await found({ search: unknown })).toHaveLength(4);
    expect(await titlesFound({ search: unknown })).toEqual([]);
    expect(await titlesFound({ search: `half plot oyibi "${unknown}"` })).toEqual([]);
  });
});
