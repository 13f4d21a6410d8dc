import { rpc } from '@efie/contract';
import { followLists } from '../../../shared/follow-lists';
import { savedSearchApi, type SavedSearch } from './saved-search';

export const { useSavedSearchesQuery } = savedSearchApi.injectEndpoints({
  endpoints: (build) => ({
    savedSearches: build.query({
      query: rpc('saved_search_list', { get: true }),
      providesTags: ['SavedSearch'],
      onCacheEntryAdded: followLists,
    }),
  }),
});
