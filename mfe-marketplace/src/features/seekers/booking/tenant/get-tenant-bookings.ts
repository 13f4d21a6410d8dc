import { rpc, keepLive } from '@efie/contract';
import { bookingApi } from '../booking-api';
import type { Booking } from '../types';

export interface TenantBookings {
  bookings: Booking[];
  total: number;
  /** How many of the total are pending or confirmed, and still to happen. */
  active: number;
  page: number;
  pageCount: number;
}

export const { useTenantBookingsQuery } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    tenantBookings: build.query({
      query: rpc('tenant_bookings', { get: true }),
      providesTags: ['Booking'],
      onCacheEntryAdded: keepLive(bookingApi, (user) => [
        { table: 'bookings', filter: `tenant_id=eq.${user.id}` },
      ]),
    }),
  }),
});
