import { rpc } from '@efie/contract';
import { followLists } from '../../../shared/follow-lists';
import { savedSearchApi, type SavedSearch } from './saved-search';

/** PostgreSQL refuses the NUL character, and the results page ignores it. */
const withoutNul = (query: SavedSearch['query']) =>
  Object.fromEntries(
    Object.entries(query).map((entry) => entry.map((text) => text.replaceAll('\0', ''))),
  ) as SavedSearch['query'];

type Change = Pick<SavedSearch, 'id'> & Partial<Pick<SavedSearch, 'name' | 'isMailed'>>;

export const {
  useSavedSearchesQuery,
  useSaveSearchMutation,
  useChangeSavedSearchMutation,
  useDeleteSavedSearchMutation,
} = savedSearchApi.injectEndpoints({
  endpoints: (build) => ({
    savedSearches: build.query({
      query: rpc('saved_search_list', { get: true }),
      providesTags: ['SavedSearch'],
      onCacheEntryAdded: followLists,
    }),
    saveSearch: build.mutation<null, Pick<SavedSearch, 'name' | 'query' | 'isMailed'>>({
      query:
        ({ name, query, isMailed }) =>
        (supabase) =>
          supabase
            .from('saved_searches')
            .insert({ name, query: withoutNul(query), is_mailed: isMailed }),
      invalidatesTags: ['SavedSearch'],
    }),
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
    deleteSavedSearch: build.mutation<null, number>({
      query: (id) => (supabase) => supabase.from('saved_searches').delete().eq('id', id),
      invalidatesTags: ['SavedSearch'],
    }),
  }),
});
