import { bookingApi } from '../booking-api';
import { momentInGhana } from '../booking-time';
import type { Offer } from '../types';
import type { BookingValues } from './booking-schema';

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
      // After a refusal too, which may mean that the hour or the fee has changed.
      invalidatesTags: ['Booking'],
    }),
  }),
});
