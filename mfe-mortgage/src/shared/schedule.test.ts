import fc from 'fast-check';
import { monthlyPayment, monthlySchedule, total, yearlySchedule } from './schedule';
import { valueLimits } from './terms';

const loanOf = (cedis, rate, months) => ({ amount: cedis * 100, rate, months });

// The values are from the tests of numpy-financial, Formula.js and cfpb/amortize.
describe('published values', () => {
  test.each([
    [15_000, 8, 60, 304_15],
    [15_000, 0, 60, 250_00],
    [200_000, 7.5, 180, 1_854_02],
    [180_000, 4.25, 360, 885_49],
  ])('%d at %d per cent over %d months costs %d pesewas a month', (cedis, rate, months, due) => {
    expect(monthlyPayment(loanOf(cedis, rate, months))).toBe(due);
  });

  test('the first month of 55,000 at 10% over 5 years repays 710.25', () => {
    expect(monthlySchedule(loanOf(55_000, 10, 60))[0].principal).toBe(710_25);
  });

  test('the second year of 100,000 at 10% over 30 years agrees but for rounding', () => {
    const year = yearlySchedule(monthlySchedule(loanOf(100_000, 10, 360)))[1];
    expect(Math.abs(year.principal - 614_08.6327)).toBeLessThan(1);
    expect(Math.abs(year.interest - 9_916_77.2514)).toBeLessThan(3);
  });
});

test('350,000 at 24% over 15 years costs 7,203.96 in every month, the last included', () => {
  const months = monthlySchedule(loanOf(350_000, 24, 180));
  const payments = months.map(({ principal, interest }) => principal + interest);
  expect(new Set(payments)).toEqual(new Set([7_203_96]));
});

test('a loan at 0% bears no interest, even when it does not divide evenly', () => {
  expect(total(monthlySchedule(loanOf(100_000, 0, 84)), 'interest')).toBe(0);
});

describe('every schedule', () => {
  const loans = fc.record({
    amount: fc.oneof(
      fc.integer({ min: 1, max: 1e7 }),
      fc.integer({ min: 1, max: valueLimits.most }),
    ),
    rate: fc.integer({ min: 0, max: 100_000 }).map((thousandths) => thousandths / 1000),
    months: fc.integer({ min: 5, max: 25 }).map((years) => years * 12),
  });
  const holds = (check) =>
    fc.assert(
      fc.property(loans, (loan) => check(loan, monthlySchedule(loan))),
      { seed: 233, numRuns: 500 },
    );

  test('repays exactly the loan and ends at 0', () => {
    holds((loan, months) => {
      expect(months).toHaveLength(loan.months);
      expect(total(months, 'principal')).toBe(loan.amount);
      expect(months.at(-1).balance).toBe(0);
    });
  });

  test('is in whole pesewas, none negative', () => {
    holds((_loan, months) =>
      months.flatMap(Object.values).every((value) => Number.isSafeInteger(value) && value >= 0),
    );
  });

  test('asks the quoted payment each month, to the pesewa', () => {
    holds((loan, months) =>
      months.every(
        (month) => Math.abs(month.principal + month.interest - monthlyPayment(loan)) <= 1,
      ),
    );
  });

  test('charges each month the interest on what was owed', () => {
    holds((loan, months) =>
      months.every(
        ({ principal, interest, balance }) =>
          Math.abs(interest - ((balance + principal) * loan.rate) / 1200) < 2,
      ),
    );
  });

  test('sums by year to the same totals', () => {
    holds((loan, months) => {
      const years = yearlySchedule(months);
      expect(total(years, 'principal')).toBe(loan.amount);
      expect(total(years, 'interest')).toBe(total(months, 'interest'));
      expect(years.map((year) => year.balance)).toEqual(
        months.filter((month) => month.number % 12 === 0).map((month) => month.balance),
      );
    });
  });
});
