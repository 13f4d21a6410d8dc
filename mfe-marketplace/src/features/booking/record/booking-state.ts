import type { Booking, BookingStatus } from '../types';

export type BookingChange = 'confirm' | 'decline' | 'cancel';

export interface BookingState {
  status: BookingStatus;
  isHost: boolean;
  /** Pending or confirmed, and still to happen. */
  isUpcoming: boolean;
  changes: BookingChange[];
}

/** Mirrors the database's rules, so that no button is offered that it would refuse. */
export function bookingState(
  booking: Booking,
  userId: string | undefined,
  now: number,
): BookingState {
  const isOverdue = booking.status === 'Pending' && Date.parse(booking.answer_by) <= now;
  const status = isOverdue ? 'Lapsed' : booking.status;
  const isHost = booking.host_id === userId;
  const isUpcoming =
    status === 'Pending' || (status === 'Confirmed' && Date.parse(booking.start_date) > now);
  const open: BookingChange[] =
    isHost && status === 'Pending' ? ['confirm', 'decline'] : ['cancel'];
  return { status, isHost, isUpcoming, changes: isUpcoming ? open : [] };
}
