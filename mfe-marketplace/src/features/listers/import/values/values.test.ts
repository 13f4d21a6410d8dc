import fc from 'fast-check';
import { fieldNames } from '../columns/fields';
import { readCell } from '../plan/read-row';

fc.configureGlobal({ seed: 20_220_630, numRuns: 300 });

const valueOf = (field, cell, column) => {
  const { value, error } = readCell(field, cell, column);
  if (error) throw new Error(error);
  return value;
};

test.each([
  ['GH₵10,816/month', { amount: 10_816, currency: 'GHS', period: 'month' }],
  ['GHS3.4million', { amount: 3_400_000, currency: 'GHS' }],
  ['ghc 1,500', { amount: 1500, currency: 'GHS' }],
  ['¢850k', { amount: 850_000, currency: 'GHS' }],
  ['GH?2,000 p/m', { amount: 2000, currency: 'GHS', period: 'month' }],
  ['1 200 000', { amount: 1_200_000 }],
  ['1.200.000,50', { amount: 1_200_000.5 }],
  ['1,5m', { amount: 1_500_000 }],
  ['1.250m', { amount: 1_250_000 }],
  ['24k a year', { amount: 24_000, period: 'year' }],
  ['2k/mo', { amount: 2000, period: 'month' }],
  ['900 cedis monthly', { amount: 900, currency: 'GHS', period: 'month' }],
  ['450,000 (negotiable)', { amount: 450_000, isNegotiable: true }],
  ['1.9686E+06', { amount: 1_968_600 }],
  ['$160k', { amount: 160_000, currency: 'USD' }],
  ['US$ 1,200 per month', { amount: 1200, currency: 'USD', period: 'month' }],
  ['80,000 euros', { amount: 80_000, currency: 'EUR' }],
  ['500k + VAT', { amount: 500_000, vat: false }],
  ['On request', null],
])('the price %s', (text, price) => {
  expect(valueOf('price', text)).toEqual(price);
});

test.each([
  ['bedrooms', '3 bedroom', 3],
  ['bedrooms', '3bdrm', 3],
  ['bedrooms', '3 BRM', 3],
  ['bedrooms', 'Two-bedroom', 2],
  ['bedrooms', '4.0', 4],
  ['bedrooms', 'N/A', undefined],
  ['size', '290 sqm', { amount: 290, unit: 'sqm' }],
  ['size', '290m²', { amount: 290, unit: 'sqm' }],
  ['size', '7 000 sqft', { amount: 7000, unit: 'sqft' }],
  ['size', '100x70', { width: 100, length: 70 }],
  ['size', '70by100', { width: 70, length: 100 }],
  ['size', '30 × 20 m', { width: 98, length: 66 }],
  ['size', '0 sqm', undefined],
  ['deal', 'To Let', 'For Rent'],
  ['deal', 'FOR SALE', 'For Sale'],
  ['advance', '2 years', 24],
  ['advance', 'None', 0],
  ['deposit', '1 mth', { months: 1 }],
  ['deposit', '1 year', { months: 12 }],
  ['commission', '2,5%', { percent: 2.5 }],
  ['commission', '10% of the advance', { percent: 10, of: 'advance' }],
  ['furnishing', 1, 'Furnished'],
  ['longitude', '−0,1625', -0.1625],
  ['longitude', '0.1625° W', -0.1625],
  ['phone', 244_123_456, '+233244123456'],
  ['documents', 'site plan and Indenture', ['Site plan', 'Indenture']],
  ['title', ' Nice\u00a0house\0\n\ud800 here ', 'Nice house here'],
])('%s: %s', (field, cell, value) => {
  expect(valueOf(field, cell)).toEqual(value);
});

test.each([
  ['price', '1.200', /could be 1,200 or 1.2/],
  ['price', '1,250m', /two ways/],
  ['price', '1,500 - 2,000', /not one amount/],
  ['price', '-500', /not one amount/],
  ['price', '80/night', /says “\/night”/],
  ['price', '3000 (6 months)', /says “6 months”/],
  ['price', '900 per sqm', /says “per sqm”/],
  ['price', '50k per plot', /says “per plot”/],
  ['price', '₦5,000,000', /not one amount/],
  ['price', '$100 (GHS 1,200)', /not one amount/],
  ['price', '#DIV/0!', /in place of a value/],
  ['commission', '10% of annual rent', /not of “annual rent”/],
  ['commission', '5-10%', /not a fee/],
  ['deposit', '100/month', /paid once/],
  ['deposit', '2 weeks', /says “weeks”/],
  ['deposit', '1m', /months or millions/],
  ['viewingFee', '1 month', /paid once/],
  ['currency', "USD '000", /not known here/],
  ['period', 'per sqm per month', /not known here/],
  ['sizeUnit', "'000 sqft", /not known here/],
  ['available', 'March', /not yes, no or a status/],
  ['bedrooms', '3 or 4', /not a number of rooms/],
  ['bedrooms', '101', /outside 0 to 100/],

  ['advance', '2', /months or years/],
  ['period', '6 months', /Month, Year or Whole term/],
  ['deal', 'sale or rent', /For Sale, For Rent or For Lease/],
  ['latitude', '51.5', /outside Ghana/],
  ['reference', '1.23457E+11', /rounded/],
  ['title', 'a'.repeat(141), /Shorten it to 140/],
])('%s: %s is a message', (field, text, message) => {
  expect(readCell(field, text)).toEqual({ text, error: expect.stringMatching(message) });
});

test('what is read loosely comes with a warning', () => {
  expect(readCell('bedrooms', '10+')).toMatchObject({
    value: 10,
    warning: '“10+” is listed as 10.',
  });
  expect(readCell('price', '0')).toMatchObject({ value: null, warning: /on request/ });
});

test('a heading gives the unit that a cell leaves out', () => {
  const heading = 'Rent per month (USD)';
  expect(valueOf('price', 900, { heading })).toEqual({
    amount: 900,
    currency: 'USD',
    period: 'month',
  });
  expect(valueOf('price', 'GHS 900', { heading }).currency).toBe('GHS');
  expect(valueOf('price', 850, { heading: "Price ('000)" }).amount).toBe(850_000);
  expect(readCell('price', 850, { heading: 'Price (NGN)' }).error).toMatch(/other than cedis/);
  expect(valueOf('size', 90, { heading: 'Area (m²)' }).unit).toBe('sqm');
  expect(valueOf('advance', 2, { heading: 'Advance (years)' })).toBe(24);
});

test.each([
  ['deposit', 'Deposit (months)', 2, { months: 2 }],
  ['deposit', 'Deposit (months)', 'GHS 900', { amount: 900, currency: 'GHS' }],
  ['commission', 'Commission (%)', 5, { percent: 5 }],
  ['price', 'Price ($k)', 120, { amount: 120_000, currency: 'USD' }],
  ['price', 'Price (GHS m)', 1.2, { amount: 1_200_000, currency: 'GHS' }],
  ['price', 'Rent (p/m)', 900, { amount: 900, period: 'month' }],
  ['price', 'Price (incl. VAT)', 900, { amount: 900, vat: true }],
  ['plot', 'Plot in metres', '30x20', { width: 98, length: 66 }],
  ['longitude', 'Longitude (W)', 0.16, -0.16],
  ['available', 'Available?', 'No', 'Withdrawn'],
  ['available', 'Sold?', 'Y', 'Sold'],
  ['available', 'Sold?', 'N', undefined],
])('%s under “%s”: %s', (field, heading, cell, value) => {
  expect(valueOf(field, cell, { heading })).toEqual(value);
});

test.each([
  ['price', 'Price/m2', 900, /per sqm/],
  ['price', 'Price/plot', 900, /plot/],
  ['price', 'Weekly rent', 900, /weekly/],
  ['price', 'Rent (6 months)', 900, /6 months/],
  ['deposit', 'Deposit (months)', 4000, /not a fee/],
  ['deposit', 'Deposit per month', 2, /recurs/],
  ['commission', 'Commission (%)', 0.1, /fraction/],
  ['advance', 'Advance (months/years)', 2, /months or years/],
  ['size', 'Size (sqm)', '70x100', /feet or metres/],

  ['deal', 'Status', 'Let', /taken/],
])('%s under “%s”: %s is a message', (field, heading, cell, message) => {
  expect(readCell(field, cell, { heading }).error).toMatch(message);
});

const styles = [
  ['', '.'],
  [',', '.'],
  [' ', '.'],
  ['\u00a0', ','],
  ['.', ','],
];
const written = fc
  .tuple(fc.integer({ min: 1, max: 1e11 }), fc.constantFrom(...styles))
  .map(([pesewas, [thousands, mark]]) => {
    const whole = String(Math.floor(pesewas / 100)).replace(/\B(?=(\d{3})+$)/g, thousands);
    const fraction = pesewas % 100 ? mark + String(pesewas % 100).padStart(2, '0') : '';
    return {
      amount: pesewas / 100,
      text: whole + fraction,
      decimalMark: mark === ',' ? mark : undefined,
    };
  });
const space = fc.constantFrom('', ' ', '  ');
const period = fc.constantFrom(['', undefined], ['/month', 'month'], [' Per Annum', 'year']);

test('any amount reads the same however it is written', () => {
  const cedis = fc.constantFrom('', 'GH₵', 'GHS', 'ghc', '¢', 'Gh¢');
  fc.assert(
    fc.property(written, cedis, space, period, ({ amount, text, decimalMark }, sign, gap, per) => {
      const price = valueOf('price', sign + gap + text + per[0], { decimalMark });
      expect(price).toEqual({ amount, currency: sign ? 'GHS' : undefined, period: per[1] });
    }),
  );
});

test('a price that mentions dollars is never cedis', () => {
  const piece = fc.constantFrom(
    '1',
    '60',
    ',000',
    '.5',
    'k',
    'm',
    ' ',
    '/',
    'month',
    'GHS',
    '(',
    ')',
  );
  const side = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(side, fc.constantFrom('$', ' USD ', ' dollars '), side, (before, sign, after) => {
      const { value } = readCell('price', before + sign + after, { heading: 'Price (GHS)' });
      expect(value?.currency ?? 'USD').toBe('USD');
    }),
    { numRuns: 3000 },
  );
});

test('any plot keeps its sides in order', () => {
  const side = fc.integer({ min: 1, max: 40_000 });
  const by = fc.constantFrom('x', 'X', '×', 'by', '*');
  fc.assert(
    fc.property(side, space, by, side, (width, gap, word, length) => {
      expect(valueOf('plot', [width, word, length].join(gap))).toEqual({ width, length });
    }),
  );
});

test('any cell gives a storable value or a message, and never throws', () => {
  const figureLike = fc.string({ unit: fc.constantFrom(...'0159.,e+- xkm$') });
  const cell = fc.oneof(fc.string({ unit: 'binary' }), figureLike, fc.double());
  fc.assert(
    fc.property(fc.constantFrom(...fieldNames), cell, (field, content) => {
      const { value, error } = readCell(field, content);
      expect(error && value).toBeUndefined();
      expect(JSON.parse(JSON.stringify({ value }))).toEqual({ value });
      expect(JSON.stringify({ value })).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
    }),
    { numRuns: 3000 },
  );
});
