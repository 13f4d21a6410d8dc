import { aboutApi, type Entry } from '../about/about-api';

export const { useSaveEntryMutation, useRemoveEntryMutation } = aboutApi.injectEndpoints({
  endpoints: (build) => ({
    saveEntry: build.mutation<unknown, Omit<Entry, 'id'> & { id?: number }>({
      query:
        ({ id, ...values }) =>
        (supabase) => {
          const entries = supabase.from('about_entries');
          // Asking for the row makes it an error when someone else has removed it.
          return (id ? entries.update(values).eq('id', id) : entries.insert(values))
            .select('id')
            .single();
        },
      invalidatesTags: (_result, error) => (error ? [] : ['About']),
    }),
    removeEntry: build.mutation<null, number>({
      query: (id) => (supabase) => supabase.from('about_entries').delete().eq('id', id),
      invalidatesTags: ['About'],
    }),
  }),
});
