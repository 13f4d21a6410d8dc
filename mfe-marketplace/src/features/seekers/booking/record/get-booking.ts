import { keepLive } from '@efie/contract';
import { bookingApi } from '../booking-api';
import type { Booking } from '../types';

export const { useBookingQuery } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    booking: build.query<Booking | null, number>({
      query: (id) => (supabase) => supabase.from('bookings').select().eq('id', id).maybeSingle(),
      providesTags: ['Booking'],
      onCacheEntryAdded: keepLive(bookingApi, (_user, id) => [
        { table: 'bookings', filter: `id=eq.${id}` },
      ]),
    }),
  }),
});
