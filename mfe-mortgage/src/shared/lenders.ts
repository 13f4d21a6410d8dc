import type { Tables } from '@efie/supabase/types';
import { api } from '../api';

/** Money is in pesewas. */
export type Lender = Tables<'lenders'>;

export const lendersApi = api.enhanceEndpoints({ addTagTypes: ['Lenders'] }).injectEndpoints({
  endpoints: (build) => ({
    lenders: build.query<Lender[], undefined>({
      query: () => (supabase) => supabase.from('lenders').select().order('name'),
      providesTags: ['Lenders'],
    }),
  }),
});

export const { useLendersQuery } = lendersApi;
