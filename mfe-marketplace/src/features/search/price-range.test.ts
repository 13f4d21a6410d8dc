import { readPriceRange, showPrice } from './price-range';

test.each([
  ['350k', 'GH₵ 1.2m', '350000', '1200000'],
  ['1,200,000', '', '1200000', ''],
  [' ', '0', '', '0'],
  ['99.50', '99.50', '99.5', '99.5'],
])('from %j to %j is read as plain cedis', (minPrice, maxPrice, min, max) => {
  expect(readPriceRange({ minPrice, maxPrice }).range).toEqual({ minPrice: min, maxPrice: max });
});

test.each(['cheap', '-5', '$200', '1e9', '10bn'])('%j is refused at its own field', (typed) => {
  expect(readPriceRange({ minPrice: '100', maxPrice: typed })).toEqual({
    errors: { maxPrice: expect.stringMatching(/^Enter an amount/) },
  });
});

test('a maximum below the minimum is refused', () => {
  expect(readPriceRange({ minPrice: '2m', maxPrice: '1m' })).toEqual({
    errors: { maxPrice: 'The maximum cannot be less than the minimum.' },
  });
});

test('a price from the address is shown with commas, unless it is malformed', () => {
  expect(['350000', 'abc', undefined].map((price) => showPrice(price))).toEqual([
    '350,000',
    '',
    '',
  ]);
});
