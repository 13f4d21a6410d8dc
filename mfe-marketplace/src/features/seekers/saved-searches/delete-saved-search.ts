import { savedSearchApi } from './saved-search';

export const { useDeleteSavedSearchMutation } = savedSearchApi.injectEndpoints({
  endpoints: (build) => ({
    deleteSavedSearch: build.mutation<null, number>({
      query: (id) => (supabase) => supabase.from('saved_searches').delete().eq('id', id),
      invalidatesTags: ['SavedSearch'],
    }),
  }),
});
