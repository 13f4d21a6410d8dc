import type { Database } from '@efie/supabase/types';
import { bookingApi } from '../booking-api';
import type { BookingChange } from './booking-state';

type Values = Database['public']['Functions']['confirm_booking']['Args'];

export const { useChangeBookingMutation } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    changeBooking: build.mutation<null, { change: BookingChange; values: Values }>({
      query:
        ({ change, values }) =>
        (supabase) =>
          supabase.rpc(`${change}_booking`, values),
      invalidatesTags: ['Booking'],
    }),
  }),
});
