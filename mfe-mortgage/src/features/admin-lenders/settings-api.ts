import type { FeeBand } from '../../shared/fees';
import { lendersApi, type Lender } from '../../shared/lenders';

/** Without an id it is a new row. */
type Saving<Row> = Omit<Row, 'id'> & { id?: number };

// Asking for the saved row makes it an error when someone else has removed it.
export const {
  useSaveLenderMutation,
  useRemoveLenderMutation,
  useSaveBandMutation,
  useRemoveBandMutation,
} = lendersApi.injectEndpoints({
  endpoints: (build) => ({
    saveLender: build.mutation<unknown, Saving<Lender>>({
      query:
        ({ id, ...values }) =>
        (supabase) => {
          const rows = supabase.from('lenders');
          return (id ? rows.update(values).eq('id', id) : rows.insert(values)).select().single();
        },
      invalidatesTags: ['Lenders'],
    }),
    removeLender: build.mutation<null, number>({
      query: (id) => (supabase) => supabase.from('lenders').delete().eq('id', id),
      invalidatesTags: ['Lenders'],
    }),
    saveBand: build.mutation<unknown, Saving<FeeBand>>({
      query:
        ({ id, ...values }) =>
        (supabase) => {
          const rows = supabase.from('mortgage_fees');
          return (id ? rows.update(values).eq('id', id) : rows.insert(values)).select().single();
        },
      invalidatesTags: ['Fees'],
    }),
    removeBand: build.mutation<null, number>({
      query: (id) => (supabase) => supabase.from('mortgage_fees').delete().eq('id', id),
      invalidatesTags: ['Fees'],
    }),
  }),
});
