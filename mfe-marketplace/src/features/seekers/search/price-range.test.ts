import { readPriceEdits, showPrice } from './price-range';

test.each([
  ['350k', '350000'],
  ['GH₵ 1.2m', '1200000'],
  ['1,200,000', '1200000'],
  ['0', '0'],
  ['99.50', '99.5'],
  [' ', ''],
])('%j is read as %j', (typed, cedis) => {
  expect(readPriceEdits({ maxCash: typed }, { maxCash: '7' }).edits).toEqual({ maxCash: cedis });
});

test('a price that is already applied is no edit', () => {
  const typed = { minPrice: '1m', maxPrice: '2,000,000' };
  expect(readPriceEdits(typed, { maxPrice: '2000000' }).edits).toEqual({ minPrice: '1000000' });
});

test.each(['cheap', '-5', '₦200', '1e9', '10bn'])('%j is refused at its own field', (typed) => {
  expect(readPriceEdits({ minPrice: '100', maxPrice: typed }, {})).toEqual({
    edits: {},
    errors: { maxPrice: expect.stringMatching(/^Enter an amount/) },
  });
});

test('a sign sets the currency of the budget', () => {
  expect(readPriceEdits({ maxPrice: '$200' }, {}).edits).toEqual({
    currency: 'USD',
    maxPrice: '200',
  });
});

test('a price from the address is shown with commas, unless it is malformed', () => {
  expect(['350000', 'abc', undefined].map(showPrice)).toEqual(['350,000', '', '']);
});
