import { keepLive } from '@efie/contract';
import { api } from '../../../api';
import type { OwnListingsPage, OwnSearch, Selection } from './types';

export const { useOwnListingsQuery, useLazyOwnStatusesQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    ownListings: build.query<OwnListingsPage, OwnSearch & { page: number }>({
      query: (values) => (supabase) => supabase.rpc('own_listings_page', values, { get: true }),
      providesTags: ['Listings'],
      // Otherwise every page and search of the last minute would be refetched with each change.
      keepUnusedDataFor: 1,
      onCacheEntryAdded: keepLive(api, (user) => [
        { table: 'bookings', filter: `host_id=eq.${user.id}` },
        { table: 'enquiries', filter: `recipient_id=eq.${user.id}` },
      ]),
    }),
    ownStatuses: build.query<Selection, OwnSearch>({
      query: (values) => (supabase) => supabase.rpc('own_listing_statuses', values, { get: true }),
    }),
  }),
});
