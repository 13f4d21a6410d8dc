import type { FeeBand } from '../../shared/fees';
import { loanFor, monthlyPayment } from '../../shared/schedule';
import { usualDownPaymentPercent, usualIncomePercent, valueLimits } from '../../shared/terms';
import { closingCosts } from './closing-costs';

/** In pesewas. All but the savings are monthly. */
interface Means {
  income: number;
  debts: number;
  savings: number;
  taxAndInsurance: number;
}

const priceStep = 1_000_00;

/** The highest price whose loan the income carries, and whose deposit and fees the savings cover. */
export function afford(
  { income, debts, savings, taxAndInsurance }: Means,
  terms: { rate: number; months: number },
  bands: readonly FeeBand[],
) {
  const spare = Math.floor((income * usualIncomePercent) / 100) - debts - taxAndInsurance;
  const largestLoan = loanFor(Math.max(0, spare), terms);
  const usualDeposit = (price: number) => (price * usualDownPaymentPercent) / 100;
  const depositOn = (price: number) =>
    Math.max(usualDeposit(price), Math.ceil((price - largestLoan) / 100) * 100);
  const cashFor = (price: number) => closingCosts(price, depositOn(price), bands).total;

  // Fees come in bands, so the price is found by halving and not by a formula.
  let [within, beyond] = [0, valueLimits.most / priceStep + 1];
  while (beyond - within > 1) {
    const middle = Math.floor((within + beyond) / 2);
    if (cashFor(middle * priceStep) <= savings) within = middle;
    else beyond = middle;
  }

  const price = within * priceStep;
  const deposit = depositOn(price);
  return {
    price,
    deposit,
    fees: cashFor(price) - deposit,
    loan: price - deposit,
    payment: monthlyPayment({ amount: price - deposit, ...terms }),
    largestLoan,
    limit: deposit > usualDeposit(price) || largestLoan === 0 ? 'income' : 'savings',
  } as const;
}

export type Affordable = ReturnType<typeof afford>;
