import { parseCedis } from './parse-cedis';

test.each([
  ['1,200,000', 1_200_000],
  ['1 200 000', 1_200_000],
  ['1\u202f200\u00a0000', 1_200_000],
  ['GH₵ 1.2m', 1_200_000],
  ['GHS3.4million', 3_400_000],
  ['ghc 1,500', 1_500],
  ['¢850k', 850_000],
  ['350k', 350_000],
  ['1.005k', 1_005],
  [' 2,500.50 cedis ', 2_500.5],
  ['0', 0],
])('"%s" is %d cedis', (text, cedis) => {
  expect(parseCedis(text)).toBe(cedis);
});

test.each([
  '',
  'GH₵',
  '$160k',
  '160k USD',
  '-500',
  'GH₵-500',
  '1,2,3',
  '1,5m',
  '1.200',
  '1.200.000',
  '1,200 000',
  '0,500',
  '300-400k',
  '1e6',
  '5 constructor',
  '9'.repeat(20),
])('"%s" is refused', (text) => {
  expect(parseCedis(text)).toBeUndefined();
});
