import { useAuth } from '@efie/contract';
import { bookingApi } from './booking-api';
import type { Booking } from './types';

const { useUpcomingBookingsQuery } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    upcomingBookings: build.query<Booking[], undefined>({
      query: () => (supabase) =>
        supabase
          .from('bookings')
          .select()
          .in('status', ['Pending', 'Confirmed'])
          // PostgreSQL reads this as its own clock, which is surer than the phone's.
          .gt('end_date', 'now')
          .order('start_date')
          .limit(100),
      providesTags: ['Booking'],
    }),
  }),
});

/** The user's, as tenant or as host, soonest first. */
export function useUpcomingBookings() {
  return useUpcomingBookingsQuery(undefined, { skip: !useAuth().user });
}
