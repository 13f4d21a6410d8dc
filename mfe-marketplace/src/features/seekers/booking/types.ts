import type { Tables } from '@efie/supabase/types';
import type { ListingSummary } from '../../../shared/listing-summary';

export interface BookableAgent {
  id: number;
  name: string;
  title: string | null;
  imageUrl: string | null;
  isVerified: boolean;
  isSample: boolean;
}

/** The free hours of each day that has some, in Ghana time: `{ '2027-03-05': ['09:00'] }`. */
export type Slots = Partial<Record<string, string[]>>;

/** What `appointment_page` offers: a viewing of the listing, or else the agent's consultation. */
export interface Offer {
  listing: ListingSummary | null;
  agent: BookableAgent | null;
  hostName: string | null;
  /** In pesewas. Null is "not stated". */
  fee: number | null;
  /** Null when it cannot be booked at all. */
  slots: Slots | null;
}

export type Booking = Tables<'bookings'>;
export type BookingStatus = Booking['status'];
