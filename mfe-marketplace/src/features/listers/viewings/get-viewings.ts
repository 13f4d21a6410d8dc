import { keepLive, rpc } from '@efie/contract';
import { bookingApi } from '../../seekers/booking/booking-api';
import type { Booking } from '../../seekers/booking/types';

export const views = ['upcoming', 'requests', 'past'] as const;

export type View = (typeof views)[number];

export interface ViewingsPage {
  bookings: Booking[];
  /** A view with none is absent. */
  counts: Partial<Record<View, number>>;
  listingTitle: string | null;
  page: number;
  pageCount: number;
}

export const { useViewingsQuery } = bookingApi.injectEndpoints({
  endpoints: (build) => ({
    viewings: build.query({
      query: rpc('viewings_page', { get: true }),
      providesTags: ['Booking'],
      onCacheEntryAdded: keepLive(bookingApi, (user) => [
        { table: 'bookings', filter: `host_id=eq.${user.id}` },
      ]),
    }),
  }),
});
