import { monthlyPayment } from '../../shared/schedule';
import { defaultRate, defaultYears } from '../../shared/terms';

const amount = 350_000_00;

/** What the calculator gives for this property value when nothing else is changed. */
export const example = {
  amount,
  payment: monthlyPayment({ amount, rate: defaultRate, months: defaultYears * 12 }),
};
