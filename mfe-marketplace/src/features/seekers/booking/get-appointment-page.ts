import { pageQuery } from '@efie/contract';
import { bookingApi } from './booking-api';

export const { useAppointmentPageQuery } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    appointmentPage: build.query({
      query: pageQuery('appointment_page'),
      providesTags: ['Booking'],
    }),
  }),
});
