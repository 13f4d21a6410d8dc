import { monthlyPayment } from '../../shared/schedule';
import {
  defaultRate,
  defaultYears,
  isWithin,
  usualDownPaymentPercent,
  valueLimits,
} from '../../shared/terms';

/** A price on the usual terms, or nothing for one that the calculator would refuse. In pesewas. */
export function estimateFor(price: number) {
  if (!isWithin(price, valueLimits)) return undefined;
  const downPayment = Math.round((price * usualDownPaymentPercent) / 100);
  const loan = { amount: price - downPayment, rate: defaultRate, months: defaultYears * 12 };
  return { downPayment, payment: monthlyPayment(loan) };
}
