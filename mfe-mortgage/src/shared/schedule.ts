interface Loan {
  /** In pesewas. */
  amount: number;
  /** A yearly percentage. */
  rate: number;
  months: number;
}

/** What is paid in one month or year, counted from 1, and what is owed after it. In pesewas. */
export interface Period {
  number: number;
  principal: number;
  interest: number;
  balance: number;
}

/** The loan that a payment of 1 a month clears. `expm1` and `log1p` keep a tiny rate accurate. */
function annuity(rate: number, months: number) {
  const monthlyRate = rate / 1200;
  if (monthlyRate === 0) return months;
  return -Math.expm1(-months * Math.log1p(monthlyRate)) / monthlyRate;
}

export function monthlyPayment({ amount, rate, months }: Loan): number {
  return Math.round(amount / annuity(rate, months));
}

/** The largest loan that a monthly payment clears. */
export function loanFor(payment: number, { rate, months }: Omit<Loan, 'amount'>): number {
  return Math.floor(payment * annuity(rate, months));
}

/**
 * Each balance is the exact one, rounded. Carrying a rounded balance forward would compound half a
 * pesewa for decades, which at Ghana's rates leaves a last payment far from the others.
 */
export function monthlySchedule(loan: Loan): Period[] {
  const { amount, rate, months } = loan;
  const payment = monthlyPayment(loan);
  const owedAfter = (month: number) =>
    Math.round(amount * (annuity(rate, months - month) / annuity(rate, months)));

  return Array.from({ length: months }, (_unused, monthsPaid) => {
    const balance = owedAfter(monthsPaid + 1);
    const principal = owedAfter(monthsPaid) - balance;
    const interest = rate === 0 ? 0 : Math.max(0, payment - principal);
    return { number: monthsPaid + 1, principal, interest, balance };
  });
}

export function total(periods: readonly Period[], part: 'principal' | 'interest'): number {
  return periods.reduce((sum, period) => sum + period[part], 0);
}

export function yearlySchedule(months: readonly Period[]): Period[] {
  return Array.from({ length: Math.ceil(months.length / 12) }, (_unused, yearsPaid) => {
    const year = months.slice(yearsPaid * 12, (yearsPaid + 1) * 12);
    return {
      number: yearsPaid + 1,
      principal: total(year, 'principal'),
      interest: total(year, 'interest'),
      balance: Math.min(...year.map((month) => month.balance)),
    };
  });
}
