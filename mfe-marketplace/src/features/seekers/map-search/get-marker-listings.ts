import { pageQuery } from '@efie/contract';
import { api } from '../../../api';

/** A marker's listings are the same search, narrowed to the marker's area. */
export const { useMarkerListingsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    markerListings: build.query({ query: pageQuery('search_page') }),
  }),
});
