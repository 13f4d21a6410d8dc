import type { Database } from '@efie/supabase/types';
import { bookingApi } from '../booking-api';
import type { Slots } from '../types';

export const { useOwnFreeSlotsQuery, useMoveBookingMutation } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    ownFreeSlots: build.query<Slots, undefined>({
      query: () => (supabase) => supabase.rpc('own_free_slots', undefined, { get: true }),
      providesTags: ['Booking'],
    }),
    moveBooking: build.mutation<null, Database['public']['Functions']['move_booking']['Args']>({
      query: (values) => (supabase) => supabase.rpc('move_booking', values),
      invalidatesTags: ['Booking'],
    }),
  }),
});
