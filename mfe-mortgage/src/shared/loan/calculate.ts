import { monthlyPayment, monthlySchedule, total, yearlySchedule } from '../schedule';

/** Money is in pesewas. The rate, the tax and the insurance are yearly, and the term is in years. */
export interface MortgageInputs {
  amount: number;
  downPayment: number;
  rate: number;
  term: number;
  propertyTax: number;
  homeInsurance: number;
}

export function calculate(inputs: MortgageInputs) {
  const { amount, downPayment, rate, term, propertyTax, homeInsurance } = inputs;
  const loan = { amount: amount - downPayment, rate, months: term * 12 };
  const months = monthlySchedule(loan);
  const years = yearlySchedule(months);
  const totalInterest = total(years, 'interest');
  const repayment = monthlyPayment(loan);
  const tax = Math.round(propertyTax / 12);
  const insurance = Math.round(homeInsurance / 12);

  return {
    inputs,
    loanAmount: loan.amount,
    monthly: { repayment, tax, insurance, total: repayment + tax + insurance },
    totalInterest,
    totalPayment: loan.amount + totalInterest + (propertyTax + homeInsurance) * term,
    months,
    years,
  };
}

export type Calculation = ReturnType<typeof calculate>;
