import { pageQuery } from '@efie/contract';
import { api } from '../../api';

export const { useListingPageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    listingPage: build.query({ query: pageQuery('listing_page'), providesTags: ['Listings'] }),
  }),
});
