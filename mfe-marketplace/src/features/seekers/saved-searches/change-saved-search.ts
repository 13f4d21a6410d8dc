import { savedSearchApi, type SavedSearch } from './saved-search';

type Change = Pick<SavedSearch, 'id'> & Partial<Pick<SavedSearch, 'name' | 'isMailed'>>;

export const { useChangeSavedSearchMutation } = savedSearchApi.injectEndpoints({
  endpoints: (build) => ({
    changeSavedSearch: build.mutation<unknown, Change>({
      // Asking for the row makes it an error when there was none to change.
      query:
        ({ id, name, isMailed }) =>
        (supabase) =>
          supabase
            .from('saved_searches')
            .update({ name, is_mailed: isMailed })
            .eq('id', id)
            .select('id')
            .single(),
      invalidatesTags: ['SavedSearch'],
    }),
  }),
});
