import { bookingApi } from '../booking-api';
import { momentInGhana } from '../booking-time';
import type { Offer } from '../types';
import type { BookingValues } from './booking-schema';

const refusal = /^(PT4\d\d|23514)$/;

export const { useRequestBookingMutation } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    requestBooking: build.mutation<number, { offer: Offer; values: BookingValues }>({
      query:
        ({ offer, values }) =>
        (supabase) =>
          supabase.rpc('request_booking', {
            property_id: offer.listing?.id,
            agent_id: offer.agent?.id,
            fee: offer.fee ?? undefined,
            start_date: momentInGhana(values.date, values.time),
            mode: values.mode,
            contact_name: values.name,
            contact_email: values.email,
            contact_phone: values.phone,
            notes: values.notes,
            reminders: values.reminders,
          }),
      // A refusal may mean that the hour or the fee has changed. After any other failure the request
      // may have been stored, and its hour must stay on offer for the retry.
      invalidatesTags: (_id, error) => (!error || refusal.test(error.code) ? ['Booking'] : []),
    }),
  }),
});
