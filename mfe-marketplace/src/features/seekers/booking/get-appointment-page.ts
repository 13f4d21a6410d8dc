import { pageQuery, type pageArguments, type PageData } from '@efie/contract';
import { bookingApi } from './booking-api';
import type { Offer } from './types';

export const { useAppointmentPageQuery } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    appointmentPage: build.query<PageData<Offer | null>, ReturnType<typeof pageArguments>>({
      query: pageQuery('appointment_page'),
      providesTags: ['Booking'],
    }),
  }),
});
