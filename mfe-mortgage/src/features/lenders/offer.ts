import { formatMoney } from '@efie/shared-ui';
import { shareOf } from '../../shared/fees';
import { formatPercent } from '../../shared/format';
import type { Lender } from '../../shared/lenders';
import { calculate, type MortgageInputs } from '../../shared/loan/calculate';

/** Monthly, in pesewas. An income of 0 is one that has not been given. */
interface Earnings {
  income: number;
  debts: number;
}

/** This loan at a lender's rate, with each of the lender's terms that it does not meet. */
export function offerOf(lender: Lender, inputs: MortgageInputs, { income, debts }: Earnings) {
  const { loanAmount, monthly, totalPayment } = calculate({ ...inputs, rate: lender.rate });
  const fee = shareOf(loanAmount, lender.processing_percent);
  const leastDeposit = shareOf(inputs.amount, lender.least_deposit_percent);
  const incomeNeeded = Math.ceil((monthly.total + debts) / lender.most_income_percent) * 100;

  const obstacles = [
    inputs.downPayment < leastDeposit &&
      `Needs ${formatPercent(lender.least_deposit_percent)} down, or ${formatMoney(leastDeposit)}`,
    loanAmount < lender.least_loan && `Lends from ${formatMoney(lender.least_loan)}`,
    loanAmount > lender.most_loan && `Lends up to ${formatMoney(lender.most_loan)}`,
    inputs.term > lender.most_years && `Lends for up to ${lender.most_years} years`,
    income > 0 &&
      income < incomeNeeded &&
      `Needs an income of ${formatMoney(incomeNeeded)} a month`,
  ].filter((obstacle) => obstacle !== false);

  const totalCost = totalPayment + fee;
  return { lender, payment: monthly.total, fee, totalCost, incomeNeeded, obstacles };
}

export type Offer = ReturnType<typeof offerOf>;

export const fits = (offer: Offer) => offer.obstacles.length === 0;

/** Those whose terms are met come first, and then the cheapest in all. */
export function rankOffers(lenders: readonly Lender[], inputs: MortgageInputs, earnings: Earnings) {
  return lenders
    .map((lender) => offerOf(lender, inputs, earnings))
    .sort(
      (one, other) => Number(fits(other)) - Number(fits(one)) || one.totalCost - other.totalCost,
    );
}
