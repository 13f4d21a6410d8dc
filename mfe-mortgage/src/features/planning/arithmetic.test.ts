import fc from 'fast-check';
import { calculate } from '../../shared/loan/calculate';
import { afford } from './afford';
import { closingCosts } from './closing-costs';
import { sampleFees } from '../../testing/sample-fees';
import { payExtra, rateCases } from './what-if';

const seeded = { seed: 233, numRuns: 300 };
const upTo = (cedis) => fc.integer({ min: 0, max: cedis * 100 });
const rates = fc.integer({ min: 0, max: 4000 }).map((hundredths) => hundredths / 100);
const years = fc.integer({ min: 5, max: 25 });
const loanOf = (amount, rate, term) =>
  calculate({ amount, rate, term, downPayment: 0, propertyTax: 0, homeInsurance: 0 });

test.each([
  [10_000_00, 25_00],
  [10_000_01, 50_00],
  [50_000_00, 250_00],
  [50_000_01, 500_00],
])('stamp duty on %d pesewas is %d, at one rate for the whole price', (price, duty) => {
  expect(closingCosts(price, 0, sampleFees).fees[0].amount).toBe(duty);
});

test('a purchase without a loan has no lender’s fees', () => {
  const { fees } = closingCosts(90_000_00, 90_000_00, sampleFees);
  expect(fees.map((fee) => fee.label)).toEqual(['Stamp duty', 'Legal fees']);
});

test('an affordable price fits both the income and the savings, and the next does not', () => {
  const means = fc.record({
    income: upTo(200_000),
    debts: upTo(5_000),
    savings: upTo(5_000_000),
    taxAndInsurance: upTo(500),
  });
  const property = fc.property(means, rates, years, (has, rate, term) => {
    const found = afford(has, { rate, months: term * 12 }, sampleFees);
    const spare = Math.max(0, has.income * 0.4 - has.debts - has.taxAndInsurance);
    expect(found.payment).toBeLessThanOrEqual(spare);
    expect(found.deposit).toBeGreaterThanOrEqual(found.price / 5);
    expect(found.deposit + found.fees).toBeLessThanOrEqual(has.savings);

    const next = found.price + 1_000_00;
    const deposit = Math.max(next / 5, next - found.largestLoan + 100);
    expect(closingCosts(next, deposit, sampleFees).total).toBeGreaterThan(has.savings);
  });
  fc.assert(property, seeded);
});

test('extra payments agree with paying the loan off month by month', () => {
  const amounts = fc.integer({ min: 50_000_00, max: 5_000_000_00 });
  const extras = fc.record({ monthly: upTo(20_000), yearly: upTo(6_000_000) });
  const property = fc.property(amounts, rates, years, extras, (amount, rate, term, extra) => {
    const growth = 1 + rate / 1200;
    const payment = rate
      ? (amount * (growth - 1)) / (1 - growth ** (-12 * term))
      : amount / 12 / term;
    let [owed, months, interest] = [amount, 0, 0];
    while (owed > 0.5) {
      months += 1;
      interest += owed * (growth - 1);
      owed = owed * growth - payment - extra.monthly - (months % 12 ? 0 : extra.yearly);
    }

    const found = payExtra(loanOf(amount, rate, term), extra);
    expect(found.months).toBe(months);
    // The schedule rounds each payment by up to half a pesewa.
    expect(Math.abs(found.interest - interest)).toBeLessThanOrEqual(months / 2 + 2);
  });
  fc.assert(property, seeded);
});

test.each([
  [24, [19, 24, 29]],
  [3, [0, 3, 8]],
  [0, [0, 5]],
  [98, [93, 98]],
])('a rate of %d is compared as %j', (rate, compared) => {
  expect(rateCases(loanOf(350_000_00, rate, 15)).map(({ inputs }) => inputs.rate)).toEqual(
    compared,
  );
});
