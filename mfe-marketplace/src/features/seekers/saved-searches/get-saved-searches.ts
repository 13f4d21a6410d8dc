import { followLists } from '../../../shared/follow-lists';
import { savedSearchApi, type SavedSearch } from './saved-search';

export const { useSavedSearchesQuery } = savedSearchApi.injectEndpoints({
  endpoints: (build) => ({
    savedSearches: build.query<SavedSearch[], undefined>({
      query: () => (supabase) => supabase.rpc('saved_search_list', undefined, { get: true }),
      providesTags: ['SavedSearch'],
      onCacheEntryAdded: followLists,
    }),
  }),
});
