import { keepLive, rpc } from '@efie/contract';
import { bookingApi } from '../../seekers/booking/booking-api';

export interface ListerCounts {
  listings: number;
  unconfirmed: number;
  requests: number;
}

export const { useListerCountsQuery } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    listerCounts: build.query({
      query: rpc('lister_counts', { get: true }),
      providesTags: ['Listings', 'Booking'],
      onCacheEntryAdded: keepLive(bookingApi, (user) => [
        { table: 'bookings', filter: `host_id=eq.${user.id}` },
      ]),
    }),
  }),
});
