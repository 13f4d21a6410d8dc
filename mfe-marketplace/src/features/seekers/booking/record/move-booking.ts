import { rpc } from '@efie/contract';
import { bookingApi } from '../booking-api';

export const { useOwnFreeSlotsQuery, useMoveBookingMutation } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    ownFreeSlots: build.query({
      query: rpc('own_free_slots', { get: true }),
      providesTags: ['Booking'],
    }),
    moveBooking: build.mutation({ query: rpc('move_booking'), invalidatesTags: ['Booking'] }),
  }),
});
