import { rpc } from '@efie/contract';
import { bookingApi } from '../../../seekers/booking/booking-api';
import type { DayHours } from './week';

export const { useViewingHoursQuery, useSaveViewingHoursMutation } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    viewingHours: build.query({
      query: rpc('own_viewing_hours', { get: true }),
      // The form reads it once, so it must never start from an earlier answer.
      keepUnusedDataFor: 0,
    }),
    saveViewingHours: build.mutation<null, DayHours[]>({
      query: (rows) => (supabase) => supabase.from('viewing_hours').upsert(rows),
      invalidatesTags: ['Booking'],
    }),
  }),
});
