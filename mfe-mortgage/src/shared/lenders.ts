import { api } from '../api';

/** As `lenders` holds it. Money is in pesewas. */
export interface Lender {
  id: number;
  name: string;
  rate: number;
  rate_date: string;
  processing_percent: number;
  least_deposit_percent: number;
  most_income_percent: number;
  most_years: number;
  least_loan: number;
  most_loan: number;
  is_sample: boolean;
}

export const lendersApi = api.enhanceEndpoints({ addTagTypes: ['Lenders'] }).injectEndpoints({
  endpoints: (build) => ({
    lenders: build.query<Lender[], undefined>({
      query: () => (supabase) => supabase.from('lenders').select().order('name'),
      providesTags: ['Lenders'],
    }),
  }),
});

export const { useLendersQuery } = lendersApi;
