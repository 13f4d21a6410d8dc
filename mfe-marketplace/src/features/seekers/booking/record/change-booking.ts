import type { Database } from '@efie/supabase/types';
import { bookingApi } from '../booking-api';
import type { StatusChange } from './booking-state';

type Values = Database['public']['Functions']['confirm_booking']['Args'];

export const { useChangeBookingMutation } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    changeBooking: build.mutation<null, { change: StatusChange; values: Values }>({
      query:
        ({ change, values }) =>
        (supabase) =>
          supabase.rpc(`${change}_booking`, values),
      invalidatesTags: ['Booking'],
    }),
  }),
});
