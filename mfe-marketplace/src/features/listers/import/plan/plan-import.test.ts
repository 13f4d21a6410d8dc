import { writeCsv } from '@efie/shared-ui/csv';
import fc from 'fast-check';
import { portfolioAfter, places, planOf, siteUrl } from '../../../../testing/import-files';
import { blankColumns } from '../stored/listing';
import { exportRows, templateRows } from '../stored/listing-cells';
import { fields } from '../columns/fields';
import { writeWorkbook } from '../sheet/write-workbook';
import { costsOf } from '../steps/listing-facts';
import { refusedRows } from './refused-rows';

const sale = { forAllRows: { deal: 'For Sale' } };
const outcomesOf = ({ rows }) => rows.map(({ outcome }) => outcome);
const columnsOf = ({ rows }) => rows.map(({ listing }) => listing?.columns);
const messagesOf = ({ problems }) => problems.map(({ field, message }) => `${field}: ${message}`);

describe('columns', () => {
  test('an ambiguous heading is settled by its cells', async () => {
    const one = await planOf('Type,Area,Status,Notes\nHouse,Osu,To Let,x');
    const other = await planOf('Type,Area,Status,Notes\nFor Sale,290 sqm,Sold,x');
    expect(one.settings.mapping).toEqual(['kind', 'location', 'deal', 'notes']);
    expect(other.settings.mapping).toEqual(['deal', 'size', 'status', 'notes']);
  });

  test('every heading of the template is known', async () => {
    const [headings] = templateRows();
    const { settings } = await planOf(writeWorkbook([headings, ['A1']]));
    expect(settings.mapping.map((field) => fields[field].label)).toEqual(headings);
  });

  test('a file without headings keeps its first row', async () => {
    const plan = await planOf('Osu,3,500000', {
      ...sale,
      mapping: ['location', 'bedrooms', 'price'],
    });
    expect(columnsOf(plan)).toMatchObject([
      { title: '3 bedroom home for sale in Osu', price: 50_000_000 },
    ]);
  });

  test('a value for all rows goes only to the rows that it fits', async () => {
    const forAllRows = {
      period: 'Month',
      advance: '1 year',
      furnishing: 'Furnished',
      sizeUnit: 'sqm',
    };
    const file =
      'Deal,Type,Price,Size\nTo Let,Flat,900,290\nTo Let,Flat,9k/year,7 000 sqft\nSale,Land,90k,100x70';
    expect(columnsOf(await planOf(file, { forAllRows }))).toMatchObject([
      { price_period: 'month', advance_months: 12, furnishing: 'Furnished', area: 3122 },
      { price_period: 'year', area: 7000 },
      {
        title: 'Land for sale',
        price_period: null,
        advance_months: null,
        furnishing: null,
        plot_width: 100,
      },
    ]);
  });
});

describe('rows', () => {
  test('a deal for all rows overrules neither a title nor a stored listing', async () => {
    const portfolio = portfolioAfter(await planOf('Ref,Deal,Price\nA1,To Let,9k/year'));
    const file = 'Ref,Title,Price\nA1,,12k\nA2,Flat to let,900\nA3,Flat,90k';
    const forAllRows = { deal: 'For Sale', period: 'Month' };
    expect(columnsOf(await planOf(file, { forAllRows }, portfolio))).toMatchObject([
      { listing_type: 'For Rent', price_period: 'year' },
      { listing_type: 'For Rent', price_period: 'month' },
      { listing_type: 'For Sale', price_period: null },
    ]);
  });

  test('a composed title leaves out the marks of a pasted advert', async () => {
    const plan = await planOf('Location,Type\n<b>tse addo</b> $340,Shop', sale);
    expect(columnsOf(plan)).toMatchObject([
      { title: 'Shop for sale in Tse Addo', category: 'Commercial' },
    ]);
  });

  test.each([
    ['Title,Price\nHouse,90k', /deal: Say whether it is for sale/],
    ['Deal,Price\nTo Let,900', /period: Say whether the price is by the month/],
    ['Deal,Price\nFor Sale,900/month', /price: It is for sale, but priced by the month/],
    ['Deal,Price\nFor Lease,900/month', /leaseTerm: A lease needs its term/],
    ['Deal,Price,Period\nTo Let,900/month,Year', /period: The price is by the month/],
    ['Deal,Price,Currency\nSale,$90k,GHS', /price: The price is in USD, but/],
    ['Deal,Price,Deposit\nTo Let,$900/month,900', /deposit: .*Write this fee with its currency/],
    ['Deal,Price,Deposit\nSale,90k,1 month', /deposit: .*but the property is for sale/],
    ['Deal,Commission\nTo Let,5% of the price', /commission: .*is of the advance/],
    ['Deal,Sale price,Period\nTo Let,90k,Month', /price: .*for another deal/],
    ['Deal,Category,Beds\nSale,Land,2', /category: Land has no bedrooms/],
    ['Deal,Phone\nSale,0244123456', /contactName: Contact details need a name/],
    ['Deal,Price\nSale,1,500,000', /more cells than there are headings/],
    ['Title,Price\nPrices may change', /looks like a note/],
  ])('%j is refused', async (file, message) => {
    const [row] = (await planOf(file)).rows;
    expect([row.outcome, messagesOf(row).join()]).toEqual([
      'refused',
      expect.stringMatching(message),
    ]);
  });

  test('dollars wait for a rate', async () => {
    const file = 'Beds,Price\n3,$160k\n4,160k';
    const asked = await planOf(file, sale);
    expect([asked.currencies, outcomesOf(asked)]).toEqual([['USD'], ['refused', 'new']]);
    const answered = await planOf(file, { ...sale, rates: { USD: '12,5' } });
    expect(columnsOf(answered).map(({ price }) => price)).toEqual([200_000_000, 16_000_000]);
  });

  test('a bad pin or an odd price is only a warning', async () => {
    const [row] = (await planOf('Location,Beds,Price,Lat,Lng\nOsu,2,3011,51.5,-0.1', sale)).rows;
    expect(row).toMatchObject({ outcome: 'new', listing: { position: null } });
    expect(messagesOf(row)).toEqual([
      'latitude: “51.5” is outside Ghana. The pin is left out.',
      'price: GH₵3,011 is very low for a sale.',
    ]);
  });

  test.each([
    ['Sale', '20,000', true],
    ['Sale', '700m', false],
    ['To Let', '800,000/month', true],
    ['To Let', '90m/year', true],
    ['To Let', '24/year', true],
    ['To Let', '900,000/year', false],
  ])('a house, %s at %s, is implausible: %s', async (deal, price, isWarned) => {
    const [row] = (await planOf(`Deal,Location,Beds,Price\n${deal},Osu,3,"${price}"`)).rows;
    expect(messagesOf(row)).toEqual(isWarned ? [expect.stringMatching(/is very/)] : []);
  });

  test.each([
    ['4 bedroom house at Abokobi', { bedrooms: 4, bathrooms: null, location: 'Abokobi' }],
    [
      'Unfurnished two-bed flat in Osu with a view',
      { bedrooms: 2, furnishing: 'Unfurnished', place_id: 5 },
    ],
    ['3br 2 bath house - East Legon', { bedrooms: 3, bathrooms: 2, place_id: 6 }],
    ['2 or 3 bedroom flats in Good Condition', { bedrooms: null, location: null }],
    ['House in Osu, Hohoe', { place_id: null, location: 'Osu, Hohoe' }],
    ['Flat, 2 years’ advance', { advance_months: 24 }],
    ['House for sale East Legon', { place_id: 6 }],
    ['Land to suit a 4 bedroom house', { category: 'Land', bedrooms: null }],
    ['House (sold)', { status: 'Sold' }],
    ['House, to be sold with its land', { status: 'Available' }],
  ])('the title “%s” gives its facts', async (title, columns) => {
    expect(columnsOf(await planOf(`Title,Price\n"${title}",900k`, sale))).toMatchObject([columns]);
  });

  test('the refused rows come as a file that imports once corrected', async () => {
    const { rows, table, settings } = await planOf('Ref,Cost\nA1,90k\n\nA2,ninety', sale);
    const refused = refusedRows(rows, table, settings.mapping);
    expect(refused).toEqual([
      ['Why it was refused', 'Ref', 'Cost'],
      [expect.stringMatching(/^Row 4\. Cost: “ninety” is not one amount/), 'A2', 'ninety'],
    ]);
    refused[1][2] = '90k';
    expect(columnsOf(await planOf(writeCsv(refused), sale))).toMatchObject([{ reference: 'A2' }]);
  });
});

describe('fees', () => {
  const file = 'Ref,Rent/month,Advance,Deposit,Commission\nA1,2500,1 year,2 mths,10%';

  test('are kept as they are given, and follow a new rent', async () => {
    const first = await planOf(file);
    expect(costsOf(first.rows[0].listing.columns)).toEqual([
      'Advance GH₵30,000 (12 months)',
      'Deposit GH₵5,000 (2 months)',
      'Commission GH₵3,000 (10%)',
      'Cash to move in at least GH₵38,000',
    ]);
    const { rows } = await planOf('Ref,Rent/month,Deposit\nA1,2000,900', {}, portfolioAfter(first));
    expect(rows[0].write.columns).toEqual({
      price: 200_000,
      deposit: 90_000,
      deposit_months: null,
      commission: 240_000,
    });
  });
});

test('a fee’s column of units is that fee’s alone', async () => {
  const file = 'Rent/month,Deposit,Deposit currency,Advance,Advance unit\n900,150,USD,2,years';
  expect(columnsOf(await planOf(file, { rates: { USD: '10' } }))).toMatchObject([
    { price: 90_000, deposit: 150_000, advance_months: 24 },
  ]);
});

describe('questions', () => {
  test.each([
    ['Price,Commission\n900k,5', 'percent', { commission_percent: 5, commission: 4_500_000 }],
    ['Price,Commission\n900k,0.05', 'percent', { commission_percent: 5 }],
    ['Price,Commission\n900k,50', 'amount', { commission_percent: null, commission: 5000 }],
    ['Price,Price,Beds\n70k,900k,3', '1', { price: 90_000_000 }],
    ['Price,Selling price,Beds\n70k,900k,3', 'none', { price: null }],
    ['Price (2025),Beds\n900k,3', 'no', { price: 90_000_000 }],
    ['Prices in thousands of dollars\nPrice,Beds\n90,3', 'yes', { price: 90_000_000 }],
    ['Price,Currency,Beds\n90k,USD,2\n80k,,3', 'above', { price: 80_000_000 }],
    ['Price,Currency,Beds\n90k,USD,2\n80k,,3', 'cedis', { price: 8_000_000 }],
    ['Price,Beds,Remarks\n900k,3,SOLD', 'yes', { status: 'Sold' }],
    ['Price,Beds,Notes\n900k,3,No longer available', 'yes', { status: 'Withdrawn' }],
    ['Price,Available,Sold\n900k,Yes,Yes', 'yes', { status: 'Sold' }],
    ['Price,Beds,Date sold\n900k,3,3 May', 'yes', { status: 'Sold' }],
    ['Price,Beds,On the market now\n900k,3,No', 'yes', { status: 'Withdrawn' }],
    ['Price,Beds,Notes\n90k,3,Price is in dollars', 'yes', { price: 90_000_000 }],
    ['Title,Price\nHouse $90k,90000', 'yes', { price: 90_000_000 }],
    ['Price,Beds,Notes\n90k,3,per plot', 'no', { price: 9_000_000 }],
    ['Deal,Price,Notes\nRent,9k,paid per annum', 'yes', { price_period: 'year' }],
    ['Deal,Price\nRent,9k / 6 months', 'all', { price: 150_000, advance_months: 6 }],
    ['Deal,Price\nRent,900 for 2 yrs', 'each', { price: 90_000, advance_months: 24 }],
    ['Price,New price,Beds\n900k,800k,3', '1', { price: 80_000_000 }],
    ['Sold in May\nPrice,Beds\n900k,3', 'yes', { status: 'Sold' }],
    ['Price,Beds\nSOLD HOUSES\n900k,3', 'yes', { status: 'Sold' }],
    ['Title,Price\nHouse now under offer,900k', 'yes', { status: 'Under Offer' }],
    ['Price,Beds\nSOLD\n900k,3', 'no', { status: 'Available' }],
  ])('%j waits for its answer, %s', async (file, value, columns) => {
    const given = { ...sale, rates: { USD: '10' } };
    const asked = await planOf(file, given);
    const open = asked.questions.filter(({ answer }) => !answer);
    expect([outcomesOf(asked).at(-1), open.length]).toEqual(['refused', 1]);

    const [{ key, options }] = open;
    const { mapping = asked.settings.mapping } = options.find((option) => option.value === value);
    const answered = await planOf(file, { ...given, mapping, answers: { [key]: value } });
    expect(columnsOf(answered).at(-1)).toMatchObject(columns);
  });

  test('a column or a row of units is used whatever it is called', async () => {
    const given = { rates: { USD: '10' }, forAllRows: { deal: 'For Rent' } };
    for (const file of ['Price,Ccy,Billing\n900,USD,per annum', 'Price,Beds\nUSD a year\n900,3']) {
      expect(columnsOf(await planOf(file, given))).toMatchObject([
        { price: 900_000, price_period: 'year' },
      ]);
    }
  });
});

describe('places', () => {
  test.each([
    ['OSU', 5, null, false],
    ['Osu, Accra', 5, null, false],
    ['Nowhere Hills', null, 'Nowhere Hills', true],
  ])('%s', async (text, place_id, location, isAsked) => {
    const plan = await planOf(`Location,Beds\n"${text}",2`, sale);
    expect(columnsOf(plan)).toMatchObject([{ place_id, location }]);
    expect(plan.placeQuestions).toHaveLength(isAsked ? 1 : 0);
  });

  test('the columns of a place are joined, narrowest first, without the street', async () => {
    const file = 'Region,City,Town\n,Accra,Osu\nGreater Accra,Accra,Oyarifa';
    expect(columnsOf(await planOf(file, sale))).toMatchObject([
      { place_id: 5, location: null },
      { location: 'Oyarifa, Accra, Greater Accra' },
    ]);
    const { settings } = await planOf('Location,Suburb,Address\nAccra,Osu,4 Ring Road', sale);
    expect(settings.mapping).toEqual(['location', 'location', null]);
  });

  test('a title or a pin that disagrees with the place is warned about', async () => {
    const file = 'Title,Location,Lat,Lng\nHouse in Osu,East Legon,6.69,-1.62';
    expect(messagesOf((await planOf(file, sale)).rows[0])).toEqual(
      expect.arrayContaining([
        'location: This is in East Legon, but the title says Osu.',
        'location: The pin is 200 km from East Legon, Accra.',
      ]),
    );
  });

  test('an unknown place is asked about once, and its answer lasts', async () => {
    const file = 'Ref,Location\n1,East Legn\n2,EAST  LEGN\n3,Oyarifa';
    const asked = await planOf(file, sale);
    expect(outcomesOf(asked)).toEqual(['new', 'new', 'new']);
    expect(asked.placeQuestions).toMatchObject([
      { text: 'East Legn', rowCount: 2 },
      { text: 'Oyarifa', rowCount: 1 },
    ]);

    const answered = await planOf(file, {
      ...sale,
      placeAnswers: { 'east legn': 6 },
      otherPlaces: 3,
    });
    expect(columnsOf(answered).map(({ place_id }) => place_id)).toEqual([6, 6, 3]);
    const again = await planOf(file, sale, portfolioAfter(answered));
    expect([new Set(outcomesOf(again)), again.placeQuestions]).toEqual([
      new Set(['unchanged']),
      [],
    ]);
  });
});

describe('importing again', () => {
  test('a reference updates only what its row says, and a composed title follows', async () => {
    const first = 'Ref,Beds,Price,Description,Lat,Lng\nA1,3,900k,Quiet,5.6,-0.2\nA2,2,500k,,,';
    const portfolio = portfolioAfter(await planOf(first, sale));
    const plan = await planOf(
      'Ref,Beds,Description,Lat,Lng\na1,4,,,\nA2,2,,,\nA2,5,,,',
      {},
      portfolio,
    );

    expect(outcomesOf(plan)).toEqual(['update', 'unchanged', 'refused']);
    expect(plan.rows[0].write).toEqual({
      id: 1,
      version: 1,
      columns: { bedrooms: 4, title: '4 bedroom home for sale' },
    });
  });

  test('without a reference, identical rows are skipped and edits are kept', async () => {
    const file = 'Location,Price,Flat\nOsu,$9k,A\nOSU ,$9000,A\nOsu,$9k,B';
    const first = await planOf(file, { ...sale, rates: { USD: '12' } });
    expect(outcomesOf(first)).toEqual(['new', 'skipped', 'new']);
    // Stored fingerprints must outlive releases.
    expect(first.rows[0].write.fingerprint).toBe('4248910453084005');

    const portfolio = portfolioAfter(first);
    portfolio.listings[0].columns.price = 5_000_000;
    expect(outcomesOf(await planOf(file, sale, portfolio))).toEqual([
      'unchanged',
      'skipped',
      'unchanged',
    ]);
  });

  test('drafts are published only when the lister says so, and nothing is taken down', async () => {
    const file = 'Ref,Price,Status\nA1,90k,Available\n,80k,Available';
    const asDrafts = { ...sale, publish: false };
    const drafts = portfolioAfter(await planOf(file, asDrafts));
    const statuses = async (...given) =>
      columnsOf(await planOf(...given)).map(({ status }) => status);

    expect(await statuses(file, asDrafts, drafts)).toEqual(['Draft', 'Draft']);
    expect(await statuses(file, sale, drafts)).toEqual(['Available', 'Available']);
    drafts.listings[0].columns.status = 'Sold';
    expect(await statuses('Ref,Price\nA1,90k', sale, drafts)).toEqual(['Sold']);
  });

  test.each(['Withdrawn', 'Let', 'Sold'])(
    'saving as drafts leaves a listing %s',
    async (status) => {
      const file = 'Ref,Price,Status\nA1,90k,Available';
      const portfolio = portfolioAfter(await planOf(file, sale));
      portfolio.listings[0].columns.status = status;

      const [row] = (await planOf(file, { publish: false }, portfolio)).rows;
      expect([row.outcome, messagesOf(row).join()]).toEqual([
        'unchanged',
        expect.stringContaining(`It stays ${status}`),
      ]);
      expect(columnsOf(await planOf(file, {}, portfolio))).toMatchObject([{ status: 'Available' }]);
    },
  );

  test('a row that is not available is not published, whatever its status says', async () => {
    const file = 'Price,Status,Available?\n90k,,No\n80k,Available,N\n70k,Sold,No\n60k,,Yes';
    expect(columnsOf(await planOf(file, sale)).map(({ status }) => status)).toEqual([
      'Withdrawn',
      'Withdrawn',
      'Sold',
      'Available',
    ]);
  });

  test('a changed row without a reference is offered as a change', async () => {
    const fileAt = (...prices) =>
      ['Title,Location,Price', ...prices.map((price) => `Corner house,Osu,${price}`)].join('\n');
    const portfolio = portfolioAfter(await planOf(fileAt('700k'), sale));

    const { rows, questions } = await planOf(fileAt('650k'), sale, portfolio);
    expect(rows[0].write).toEqual({
      id: 1,
      version: 1,
      fingerprint: expect.any(String),
      columns: { price: 65_000_000 },
    });
    const outcomesAt = async (prices, answer) =>
      outcomesOf(
        await planOf(
          fileAt(...prices),
          { ...sale, answers: { [questions[0].key]: answer } },
          portfolio,
        ),
      );
    expect(await outcomesAt(['650k'], 'new')).toEqual(['new']);
    expect(await outcomesAt(['650k', '700k'])).toEqual(['new', 'unchanged']);
    // Either row could be the change, so nothing is overwritten unasked.
    expect(await outcomesAt(['650k', '600k'])).toEqual(['refused', 'new']);
    const renamed = await planOf(fileAt('700k').replace('Corner', 'Lovely'), sale, portfolio);
    expect([outcomesOf(renamed), renamed.questions.length]).toEqual([['refused'], 1]);
  });

  const text = fc
    .string({ unit: fc.constantFrom(...`=+@'",;  aBɛ₵1-\n`), maxLength: 12 })
    .filter((each) => /\S/.test(each));
  const money = fc.option(fc.oneof(fc.integer({ min: 1, max: 1e12 }), fc.constant(5000)));
  const terms = fc.constantFrom(
    { listing_type: 'For Sale', category: 'Land', plot_width: 70, plot_length: 100, area: 7000 },
    {
      listing_type: 'For Sale',
      category: 'Land',
      plot_size: 'Half plot',
      tenure: 'Leasehold',
      tenure_years_left: 80,
      land_documents: ['Indenture'],
    },
    {
      listing_type: 'For Rent',
      category: 'Residential',
      price_period: 'year',
      advance_months: 0,
      commission_months: 1.125,
      bedrooms: 0,
    },
    {
      listing_type: 'For Lease',
      category: 'Commercial',
      price_period: 'term',
      lease_term_months: 1,
      commission_percent: 0.125,
      vat_included: false,
    },
  );
  const listing = fc.record({
    terms,
    columns: fc.record({
      title: text,
      description: fc.option(text),
      location: fc.option(
        fc.oneof(text, fc.constantFrom('Osu', 'Osu, Accra', 'Kumasi road', 'N/A')),
      ),
      amenities: fc.array(text, { maxLength: 2 }),
      place_id: fc.constantFrom(null, 1, 3, 6),
      status: fc.constantFrom('Draft', 'Available', 'Sold'),
      price: money,
      deposit: money,
      is_from_owner: fc.constantFrom(null, true, false),
      service_charge: money,
      service_charge_in_advance: fc.constantFrom(null, true, false),
    }),
    position: fc.constantFrom(null, {
      latitude: 5.612345678912,
      longitude: -0.125,
      digital_address: 'GA-1',
      publish_exact: true,
    }),
    contact: fc.constantFrom(null, {
      name: '=Ama',
      phone: '+233000000001',
      whatsapp: '+447400123456',
      email: null,
    }),
  });

  test.each([
    ['CSV', writeCsv],
    ['Excel', writeWorkbook],
  ])('any %s export imports back unchanged', async (_name, write) => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(listing, { minLength: 1, maxLength: 4 }),
        fc.boolean(),
        async (some, publish) => {
          const listings = some.map(({ terms, columns, ...parts }, index) => ({
            ...parts,
            id: index + 1,
            columns: {
              ...blankColumns,
              ...terms,
              ...columns,
              reference: index % 2 ? `00${index}` : null,
            },
          }));
          const portfolio = { listings, places };
          const { rows } = await planOf(
            write(exportRows(portfolio, siteUrl)),
            { publish },
            portfolio,
          );
          expect(
            rows.map(({ outcome, changes, problems }) => ({ outcome, changes, problems })),
          ).toEqual(listings.map(() => ({ outcome: 'unchanged', problems: [] })));
        },
      ),
      { seed: 20_220_630, numRuns: 150 },
    );
  });
});

test('a number of cars is kept beside the amenity that a search finds', async () => {
  const plan = await planOf(
    'Ref,Deal,Price,Garage\nA1,Sale,900k,8\nA2,Sale,900k,Yes\nA3,Sale,900k,0',
  );
  expect(columnsOf(plan).map(({ amenities }) => amenities)).toEqual([
    ['Parking', 'Parking for 8 cars'],
    ['Parking'],
    [],
  ]);
});

test.each([
  ['300', 'Yes', 'Cash to move in GH₵7,800'],
  ['3600/year', 'Yes', 'Cash to move in GH₵7,800'],
  ['300', 'With the advance', 'Cash to move in GH₵7,800'],
  ['300', 'No', 'Cash to move in GH₵6,000'],
  ['300', '', 'Cash to move in at least GH₵6,000'],
])('a service charge of %s, in advance "%s"', async (charge, inAdvance, cash) => {
  const headings =
    'Deal,Rent,Advance,Deposit,Commission,Viewing fee,Service charge,Service charge in advance';
  const [columns] = columnsOf(
    await planOf(`${headings}\nRent,1000/month,6 months,0,0,0,${charge},${inAdvance}`),
  );
  expect(costsOf(columns).slice(-2)).toEqual(['Service charge GH₵300 (a month)', cash]);
});

test.each(['Viewing fee', 'Service charge', 'Lease term', 'Bathrooms'])(
  'an unknown unit after "%s" is asked about',
  async (heading) => {
    const { questions } = await planOf(`Deal,Rent,${heading} (lakh)\nRent,1000/month,2`);
    expect(questions.map(({ key }) => key)).toContain(`heading ${heading} (lakh)`);
  },
);
