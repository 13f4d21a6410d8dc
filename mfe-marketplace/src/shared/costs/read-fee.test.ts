import { readFee } from './read-fee';

test.each([
  ['1,500', { amount: 150_000 }],
  ['GH₵ 1.2m', { amount: 120_000_000 }],
  ['0', { amount: 0 }],
  ['10%', { percent: 10 }],
  [' 2.5 per cent ', { percent: 2.5 }],
  ['Ten percent', { percent: 10 }],
  ['1 mth', { months: 1 }],
  ['2months', { months: 2 }],
  ['1.5 months’ rent', { months: 1.5 }],
  ['One month', { months: 1 }],
  ["half a month's rent", { months: 0.5 }],
  ['a year', { months: 12 }],
  ['0.1 yr', { months: 1.2 }],
])('%s is the fee %j', (text, fee) => {
  expect(readFee(text)).toEqual(fee);
});

test.each(['', '101%', '-5%', '5-10%', '10% + VAT', '11 years', '2 weeks', '$100', '500 a month'])(
  '"%s" is not guessed at',
  (text) => {
    expect(readFee(text)).toBeUndefined();
  },
);
