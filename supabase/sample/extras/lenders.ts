import type { Extra } from './extra';

/** Invented, and named so that none can be taken for a real bank. Each suits a different loan. */
export const sampleLenders: Extra = () => `
  insert into public.lenders (
    name, rate, rate_date, processing_percent, least_deposit_percent, most_income_percent,
    most_years, least_loan, most_loan, is_sample
  )
  values
    ('Odum Tree Home Loans', 21.5, current_date - 3, 2, 30, 40, 15, 20000000, 500000000, true),
    ('Weaverbird Savings', 23, current_date - 9, 1.5, 20, 40, 20, 10000000, 300000000, true),
    ('Harmattan Housing Finance', 24.5, current_date - 5, 1, 15, 45, 25, 5000000, 500000000, true),
    ('Calabash Credit Union', 27, current_date - 16, 0.5, 0, 50, 15, 2000000, 60000000, true)`;
