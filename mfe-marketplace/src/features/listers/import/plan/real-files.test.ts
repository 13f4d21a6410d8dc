import { writeCsv } from '@efie/shared-ui/csv';
import { places, planOf, portfolioAfter, siteUrl } from '../../../../testing/import-files';
import { exportRows } from '../stored/listing-cells';

const sale = { forAllRows: { deal: 'For Sale' } };
const site = (more) => ({ listings: [], places, ...more });
const outcomesOf = ({ rows }) => rows.map(({ outcome }) => outcome);
const columnsOf = ({ rows }) => rows.flatMap(({ listing }) => listing?.columns ?? []);
const messagesOf = ({ problems }) => problems.map(({ field, message }) => `${field}: ${message}`);

test('a heading row gives its deal or place to the rows under it, and no total is a listing', async () => {
  const plan = await planOf(`Type,Price,Location,Beds
FOR SALE,,,
EAST LEGON PROPERTIES,,,
House,900000,,3
House,800000,Osu,3
Subtotal,1700000,,6
Rentals,,,
Flat,4000/month,,2
NOWHERE,,,
Flat,3000/month,,2
,1707000,,`);
  expect(outcomesOf(plan).join(' ')).toBe(
    'skipped skipped new new skipped skipped new refused new skipped',
  );
  expect(columnsOf(plan).map(({ listing_type, place_id }) => [listing_type, place_id])).toEqual([
    ['For Sale', 6],
    ['For Sale', 5],
    ['For Rent', 6],
    ['For Rent', null],
  ]);
});

test('each row takes the price of its own deal', async () => {
  const plan = await planOf(
    'Beds,Deal,Sale Price,Monthly Rent\n1,Sale,1.5m,\n2,Rent,4m,15000\n3,,,2500\n4,,2m,2500',
  );
  expect(outcomesOf(plan)).toEqual(['new', 'new', 'new', 'refused']);
  expect(columnsOf(plan)).toMatchObject([
    { price: 150_000_000, price_period: null },
    { price: 1_500_000, price_period: 'month' },
    { price: 250_000, listing_type: 'For Rent' },
  ]);
});

test.each([
  ['Plot size', '70/100', { plot_width: 70, plot_length: 100 }],
  ['Size', '100x70 sqft', { plot_width: 100, plot_length: 70, area: null }],
  ['Size', '20 x 30 sqm', { plot_width: 66, plot_length: 98 }],
  ['Plot size', 'half plot', { plot_size: 'Half plot', plot_width: null, area: null }],
  ['Plot size', '1 plot (70x100)', { plot_size: '1 plot', plot_width: 70 }],
  ['Size', '2 Plots', { plot_size: '2 plots' }],
  ['Size (plots)', '2', { plot_size: '2 plots' }],
  ['Price', 'about 1250000', { price: 125_000_000 }],
  ['Price', 'Approx. GH₵1.2m', { price: 120_000_000 }],
  ['Status', 'Taken', { status: 'Withdrawn' }],
])('%s “%s” is read', async (heading, cell, columns) => {
  expect(columnsOf(await planOf(`Location,${heading}\nOsu,"${cell}"`, sale))).toMatchObject([
    columns,
  ]);
});

test.each([
  '0244123456 / 0201234567',
  '024 412 3456, 020 123 4567',
  '0244123456 0201234567',
  '0244123456 or 0201234567',
])('of the numbers “%s” the first is kept, under the lister’s own name', async (cell) => {
  const { rows } = await planOf(
    `Location,Phone\nOsu,"${cell}"`,
    sale,
    site({ listerName: 'Sample Agency' }),
  );
  expect(rows[0].listing.contact).toMatchObject({ name: 'Sample Agency', phone: '+233244123456' });
});

test.each([
  ['Size', 'spacious'],
  ['Size', '290'],
  ['Bedrooms', '3 or 4'],
  ['Furnished', 'curtains'],
  ['Deposit', '2 weeks'],
  ['Phone', 'call me'],
])('%s “%s” costs its cell, and not the row', async (heading, cell) => {
  const [row] = (await planOf(`Type,Location,Price,${heading}\nHouse,Osu,900k,${cell}`, sale)).rows;
  expect([row.outcome, messagesOf(row)]).toEqual(['new', [expect.stringContaining('left out')]]);
});

test('a title and a description fill only what no column gives, and say so', async () => {
  const { rows } = await planOf(`Title,Description,Price,Baths
Lovely home,"A fully furnished 3bdrm, 2 bath house to let in Osu. It has a 1 bedroom boys quarters.",3000/month,4
Half plot for sale,Located at East Legon,90k,`);
  expect(rows.map(({ listing }) => listing.columns)).toMatchObject([
    { bedrooms: 3, bathrooms: 4, furnishing: 'Furnished', listing_type: 'For Rent', place_id: 5 },
    { category: 'Land', plot_size: 'Half plot', listing_type: 'For Sale', place_id: 6 },
  ]);
  expect(rows[1].inferred).toEqual([
    { field: 'plot', source: 'title' },
    { field: 'deal', source: 'title' },
    { field: 'location', source: 'description' },
  ]);
});

test.each([
  ['S/N', ['1', '7'], 'skipped'],
  ['', ['41', '42'], 'skipped'],
  ['ID', ['1', '2'], 'skipped'],
  ['Seen', ['2024-03-01 10:00', '2024-03-09 11:30'], 'skipped'],
  ['Date posted', ['3 May', 'Yesterday'], 'skipped'],
  ['Flat no', ['1', '2'], 'new'],
  ['Ref', ['101', '102'], 'new'],
])('a row that differs only under “%s”, %j, is %s', async (heading, cells, outcome) => {
  const file = [`${heading},Location,Price`, ...cells.map((cell) => `${cell},Osu,900k`)].join('\n');
  expect(outcomesOf(await planOf(file, sale))).toEqual(['new', outcome]);
});

test('a size or a price is doubted against its kind and its area', async () => {
  const homes = [
    'Osu,3,1m,1 sqm',
    'East Legon,4,300k,',
    ...['1.1m', '1.2m', '1.3m', '1.4m', '9m'].map((price) => `Osu,3,${price},`),
  ];
  const { rows } = await planOf(['Location,Beds,Price,Size', ...homes].join('\n'), sale);
  expect(rows.flatMap(messagesOf)).toEqual([
    'size: 11 sqft is very small for a 3-bedroom home.',
    'price: This is very low for East Legon, Accra, where one like it is about GH₵3,000,000.',
    'price: This is very high for Osu, Accra, where one like it is about GH₵1,300,000.',
  ]);
});

test('dollars are pegged at the site’s rate unless the lister says not, and export as they came', async () => {
  const file = 'Location,Price,Commission\nOsu,"$250,000",GH₵5000';
  const plan = await planOf(file, sale, site({ dollarRate: 12 }));
  expect([plan.currencies, columnsOf(plan)]).toMatchObject([
    [],
    [{ price: 300_000_000, dollar_price: 25_000_000 }],
  ]);
  const once = { ...sale, answers: { peg: 'fixed' }, rates: { USD: '10' } };
  expect(columnsOf(await planOf(file, once, site({ dollarRate: 12 })))).toMatchObject([
    { price: 250_000_000, dollar_price: null },
  ]);

  const portfolio = portfolioAfter(plan);
  expect(outcomesOf(await planOf(writeCsv(exportRows(portfolio, siteUrl)), {}, portfolio))).toEqual(
    ['unchanged'],
  );
});

test.each([
  'Does not come furnished',
  'Can be furnished on request',
  'Fitted kitchen and furnished bathroom',
  'Call our office in Osu for a viewing',
  'Similar 3 bedroom houses in Osu cost twice as much',
])('“%s” states nothing about the property', async (description) => {
  expect(
    columnsOf(await planOf(`Type,Price,Description\nHouse,900k,${description}`, sale)),
  ).toMatchObject([{ furnishing: null, bedrooms: null, place_id: null, location: null }]);
});
