import { rpc } from '@efie/contract';
import { followLists } from '../../../shared/follow-lists';
import type { ListingSummary } from '../../../shared/listing-summary';
import { shortlistApi } from '../shortlist/lists';

interface ShortlistedListing extends ListingSummary {
  /** The price when it was saved, in words, if it has dropped since. */
  formerPrice: string | null;
}

export interface ShortlistPage {
  listings: ShortlistedListing[];
  total: number;
  page: number;
  pageCount: number;
  /** Listings on the list that are no longer public, and are not in `total`. */
  unlistedIds: number[];
}

export const { useShortlistPageQuery } = shortlistApi.injectEndpoints({
  endpoints: (build) => ({
    shortlistPage: build.query({
      query: rpc('shortlist_page', { get: true }),
      providesTags: ['Shortlist'],
      onCacheEntryAdded: followLists,
    }),
  }),
});
