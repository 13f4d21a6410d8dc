import { pageQuery, type PageData } from '@efie/contract';
import { api } from '../../api';
import type { SearchQuery } from './search-query';
import type { SearchResults } from './types';

export const { useSearchPageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    searchPage: build.query<PageData<SearchResults>, { filters: SearchQuery }>({
      query: pageQuery('search_page'),
    }),
  }),
});
