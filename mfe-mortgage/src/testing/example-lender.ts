import type { Lender } from '../shared/lenders';

/** For tests. */
export const exampleLender: Lender = {
  id: 7,
  name: 'Invented Bank',
  rate: 24,
  rate_date: '2026-03-05',
  processing_percent: 1,
  least_deposit_percent: 20,
  most_income_percent: 40,
  most_years: 15,
  least_loan: 100_000_00,
  most_loan: 350_000_00,
  is_sample: true,
};
