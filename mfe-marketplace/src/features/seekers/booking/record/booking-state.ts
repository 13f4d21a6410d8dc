import type { Booking, BookingStatus } from '../types';

export type BookingChange = 'confirm' | 'move' | 'decline' | 'cancel';

/** A change that needs no new time. */
export type StatusChange = Exclude<BookingChange, 'move'>;

export interface BookingState {
  status: BookingStatus;
  /** An agency's owner is on the host's side, and leaves the changes to the host. */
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
  const isOwn = booking.host_id === userId;
  const isHost = isOwn || (booking.agency_id !== null && booking.tenant_id !== userId);
  const isUpcoming =
    status === 'Pending' || (status === 'Confirmed' && Date.parse(booking.start_date) > now);
  const ofHost: BookingChange[] =
    status === 'Pending' ? ['confirm', 'move', 'decline'] : ['move', 'cancel'];
  const open: BookingChange[] = isOwn ? ofHost : isHost ? [] : ['cancel'];
  return { status, isHost, isUpcoming, changes: isUpcoming ? open : [] };
}
