// Money is in pesewas, and rates are yearly percentages.

export const defaultRate = 24;
export const defaultYears = 15;
export const usualDownPaymentPercent = 20;
/** The cautious end of what lenders allow for all of a borrower's debts. */
export const usualIncomePercent = 40;

export const valueLimits = { least: 50_000_00, most: 1_000_000_000_00 };
export const rateLimits = { least: 0, most: 100 };
export const yearLimits = { least: 5, most: 25 };

/** A loan outside this range is still worked out, because many homes cost more. */
export const usualLoans = { least: 50_000_00, most: 5_000_000_00 };

export interface Limits {
  least: number;
  most: number;
}

export function isWithin(value: number, { least, most }: Limits) {
  return value >= least && value <= most;
}
