import { rpc } from '@efie/contract';
import { api } from '../../../api';

export interface Reservation {
  id: number;
  listingId: number;
  title: string;
  status: 'Pending' | 'Accepted' | 'Declined' | 'Cancelled' | 'Lapsed';
  /** False when the reader is the lister. */
  isOwnRequest: boolean;
  name: string;
  phone: string;
  note: string | null;
  lapsesAt: string;
  createdAt: string;
}

const changes = { invalidatesTags: ['Listings'] } as const;

export const {
  useListingToReserveQuery,
  useReservationPageQuery,
  useRequestReservationMutation,
  useMoveReservationMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    listingToReserve: build.query({
      query: rpc('listing_page', { get: true }),
      keepUnusedDataFor: 0,
    }),
    reservationPage: build.query({
      query: rpc('reservation_page', { get: true }),
      providesTags: ['Listings'],
      keepUnusedDataFor: 0,
    }),
    requestReservation: build.mutation({ query: rpc('request_reservation'), ...changes }),
    moveReservation: build.mutation({ query: rpc('move_reservation'), ...changes }),
  }),
});
