import { keepLive } from '@efie/contract';
import { bookingApi } from '../booking-api';
import { bookingSources } from '../booking-sources';
import type { Booking } from '../types';

export const { useBookingQuery } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    booking: build.query<Booking | null, number>({
      query: (id) => (supabase) => supabase.from('bookings').select().eq('id', id).maybeSingle(),
      providesTags: ['Booking'],
      onCacheEntryAdded: keepLive(bookingApi, (user, id) => bookingSources(user, `id=eq.${id}`)),
    }),
  }),
});
