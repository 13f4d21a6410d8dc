import { isWithin, rateLimits } from '../../shared/terms';
import { calculate, type Calculation } from '../../shared/loan/calculate';

export const rateShift = 5;

/** The same loan at a lower, the same and a higher rate, as far as the calculator's limits allow. */
export function rateCases({ inputs }: Calculation) {
  return [Math.max(rateLimits.least, inputs.rate - rateShift), inputs.rate, inputs.rate + rateShift]
    .filter((rate, index, all) => isWithin(rate, rateLimits) && all.indexOf(rate) === index)
    .map((rate) => calculate({ ...inputs, rate }));
}

/** The payment stays the same, so extras shorten the loan. The yearly one goes with each twelfth. */
export function payExtra(calculation: Calculation, extra: { monthly: number; yearly: number }) {
  const { months, inputs, loanAmount, totalInterest } = calculation;
  // How far below the schedule's balance the extras, and the interest that they spare, have brought it.
  let ahead = 0;
  let paid = 0;

  for (const { number, principal, interest, balance } of months) {
    const added = extra.monthly + (number % 12 === 0 ? extra.yearly : 0);
    ahead = ahead * (1 + inputs.rate / 1200) + added;
    paid += principal + interest + added;
    if (ahead < balance) continue;

    const overpaid = Math.round(ahead - balance);
    const charged = Math.min(totalInterest, Math.max(0, paid - overpaid - loanAmount));
    return { months: number, interest: charged };
  }
  return { months: months.length, interest: totalInterest };
}
