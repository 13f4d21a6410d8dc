import { pageQuery, type PageData } from '@efie/contract';
import { api } from '../../../api';
import { without, type SearchQuery } from '../../../shared/search/search-query';
import type { SearchResults } from '../../../shared/search/types';

export const searchApi = api.injectEndpoints({
  endpoints: (build) => ({
    searchPage: build.query<PageData<SearchResults>, { filters: SearchQuery }>({
      query: pageQuery('search_page'),
      providesTags: ['Listings'],
      // The list and the map show the same results.
      serializeQueryArgs: ({ queryArgs }) => without(queryArgs.filters, 'view'),
    }),
  }),
});
