import fc from 'fast-check';
import {
  formatCompactMoney,
  formatMoney,
  formatNumber,
  formatPrice,
  parseCedis,
  pluralise,
  toCedis,
  toPesewas,
} from '..';

test.each([
  [123_450, 'auto', 'GH₵1,234.50'],
  [123_400, 'auto', 'GH₵1,234'],
  [123_400, 'always', 'GH₵1,234.00'],
  [123_450, 'never', 'GH₵1,235'],
  [5, 'auto', 'GH₵0.05'],
  [-123_450, 'auto', '-GH₵1,234.50'],
  [-20, 'never', 'GH₵0'],
  [77_600_000_000, 'auto', 'GH₵776,000,000'],
] as const)('%d pesewas with decimals "%s" read %s', (pesewas, decimals, text) => {
  expect(formatMoney(pesewas, { decimals })).toBe(text);
});

test.each([
  [950, 'GH₵950'],
  [1_500, 'GH₵1.5k'],
  [850_000, 'GH₵850k'],
  [999_999, 'GH₵1m'],
  [1_250_000, 'GH₵1.25m'],
  [2e9, 'GH₵2bn'],
])('%d cedis shorten to %s', (cedis, text) => {
  expect(formatCompactMoney(toPesewas(cedis))).toBe(text);
});

test('no price is on request, but zero is a price', () => {
  expect(formatPrice(null)).toBe('Price on request');
  expect(formatPrice(0)).toBe('GH₵0');
});

test('half a pesewa rounds up as written', () => {
  expect(toPesewas(1.005)).toBe(101);
});

test('counts are grouped and take the right noun', () => {
  expect(formatNumber(1234.567)).toBe('1,234.57');
  expect([-0, 999, -123, -1000, 12_345_678].map((value) => formatNumber(value))).toEqual([
    '0',
    '999',
    '-123',
    '-1,000',
    '12,345,678',
  ]);
  expect([0, 1].map((count) => pluralise(count, 'bed'))).toEqual(['0 beds', '1 bed']);
  expect(pluralise(1200, 'property', 'properties')).toBe('1,200 properties');
});

test('every amount that is shown can be typed back, to the pesewa', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 1e14 }), (pesewas) => {
      expect(parseCedis(formatMoney(pesewas))).toBe(toCedis(pesewas));
      expect(toPesewas(toCedis(pesewas))).toBe(pesewas);
    }),
    { seed: 233, numRuns: 1000 },
  );
});
