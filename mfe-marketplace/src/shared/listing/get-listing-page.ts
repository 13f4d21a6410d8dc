import { pageQuery, type pageArguments, type PageData } from '@efie/contract';
import { api } from '../../api';
import type { Listing } from './types';

export const { useListingPageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    listingPage: build.query<PageData<Listing | null>, ReturnType<typeof pageArguments>>({
      query: pageQuery('listing_page'),
      providesTags: ['Listings'],
    }),
  }),
});
