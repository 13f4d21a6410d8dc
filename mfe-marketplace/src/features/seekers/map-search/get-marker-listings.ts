import { pageQuery, type PageData } from '@efie/contract';
import { api } from '../../../api';
import type { SearchQuery } from '../../../shared/search/search-query';
import type { SearchResults } from '../../../shared/search/types';

/** A marker's listings are the same search, narrowed to the marker's area. */
export const { useMarkerListingsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    markerListings: build.query<PageData<SearchResults>, { filters: SearchQuery }>({
      query: pageQuery('search_page'),
    }),
  }),
});
