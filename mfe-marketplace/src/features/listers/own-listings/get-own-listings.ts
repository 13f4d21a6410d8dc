import { keepLive, rpc } from '@efie/contract';
import { api } from '../../../api';

export const { useOwnListingsQuery, useLazyOwnStatusesQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    ownListings: build.query({
      query: rpc('own_listings_page', { get: true }),
      providesTags: ['Listings'],
      // Otherwise every page and search of the last minute would be refetched with each change.
      keepUnusedDataFor: 1,
      onCacheEntryAdded: keepLive(api, (user) => [
        { table: 'bookings', filter: `host_id=eq.${user.id}` },
        { table: 'enquiries', filter: `recipient_id=eq.${user.id}` },
      ]),
    }),
    ownStatuses: build.query({ query: rpc('own_listing_statuses', { get: true }) }),
  }),
});
