import { keepLive } from '@efie/contract';
import { bookingApi } from '../../seekers/booking/booking-api';

export interface ListerCounts {
  listings: number;
  unconfirmed: number;
  requests: number;
}

export const { useListerCountsQuery } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    listerCounts: build.query<ListerCounts, undefined>({
      query: () => (supabase) => supabase.rpc('lister_counts', undefined, { get: true }),
      providesTags: ['Listings', 'Booking'],
      onCacheEntryAdded: keepLive(bookingApi, (user) => [
        { table: 'bookings', filter: `host_id=eq.${user.id}` },
      ]),
    }),
  }),
});
