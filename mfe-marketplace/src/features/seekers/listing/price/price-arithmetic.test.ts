import { describeRate, inCurrency } from '../../../../shared/currencies';
import { againstMedian, priceChange } from './price-arithmetic';

test.each([
  [880, 1000, '12% below the median'],
  [1500, 1000, '50% above the median'],
  [1004, 1000, 'In line with the median'],
  [0, 0, 'In line with the median'],
])('%i against %i is "%s"', (price, median, wording) => {
  expect(againstMedian(price, median)).toBe(wording);
});

test.each([
  [{ price: 900, pricePeriod: 'month' }, 'Down 10%'],
  [{ price: 1001, pricePeriod: 'month' }, 'Up under 1%'],
  [{ price: 12_000, pricePeriod: 'year' }, undefined],
])('from 1,000 a month to %j is "%s"', (later, label) => {
  expect(priceChange(later, { price: 1000, pricePeriod: 'month' })?.label).toBe(label);
});

test.each([
  [280_000_000, 'USD', 12.5, 'US$224,000', 'US$1 = GH₵12.50'],
  [123_456_700, 'GBP', 16.2345, '£76,000', '£1 = GH₵16.2345'],
  [150_000, 'EUR', 14, '€107', '€1 = GH₵14.00'],
])('%i pesewas in %s at %d is about %s', (pesewas, currency, cedisPerUnit, figure, rate) => {
  expect(inCurrency(pesewas, { currency, cedisPerUnit })).toBe(figure);
  expect(describeRate({ currency, cedisPerUnit })).toBe(rate);
});
