import { savedSearchApi, type SavedSearch } from './saved-search';

/** PostgreSQL refuses the NUL character, and the results page ignores it. */
const withoutNul = (query: SavedSearch['query']) =>
  Object.fromEntries(
    Object.entries(query).map((entry) => entry.map((text) => text.replaceAll('\0', ''))),
  ) as SavedSearch['query'];

export const { useSaveSearchMutation } = savedSearchApi.injectEndpoints({
  endpoints: (build) => ({
    saveSearch: build.mutation<null, Pick<SavedSearch, 'name' | 'query' | 'isMailed'>>({
      query:
        ({ name, query, isMailed }) =>
        (supabase) =>
          supabase
            .from('saved_searches')
            .insert({ name, query: withoutNul(query), is_mailed: isMailed }),
      invalidatesTags: ['SavedSearch'],
    }),
  }),
});
