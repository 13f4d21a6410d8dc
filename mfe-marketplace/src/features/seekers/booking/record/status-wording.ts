import { ghanaTime } from '../booking-time';
import type { Booking } from '../types';
import type { BookingState } from './booking-state';

function cancellation({ cancelled_by: party, status_note: note }: Booking, isHost: boolean) {
  if (party === 'site')
    return note ? 'We have had to cancel it.' : 'The property is no longer on the market.';
  if (party === (isHost ? 'host' : 'tenant')) return 'You cancelled this appointment.';
  return isHost ? 'The person who booked it cancelled.' : 'The host cancelled this appointment.';
}

function wordingOfStatus(booking: Booking, { status, isHost, isUpcoming }: BookingState) {
  const deadline = ghanaTime(booking.answer_by);
  switch (status) {
    case 'Pending':
      return isHost
        ? { title: 'New appointment request', lead: `Please confirm or decline by ${deadline}.` }
        : {
            title: 'Appointment requested',
            lead: `It is not confirmed yet. The host has until ${deadline} to answer, and we will tell you.`,
          };
    case 'Confirmed':
      return {
        title: 'Appointment confirmed',
        lead: isUpcoming ? 'If your plans change, please cancel.' : 'Its starting time has passed.',
      };
    case 'Declined':
      return {
        title: 'Request declined',
        lead: isHost ? 'You declined this request.' : 'The host cannot take this appointment.',
      };
    case 'Cancelled':
      return { title: 'Appointment cancelled', lead: cancellation(booking, isHost) };
    case 'Lapsed':
      return { title: 'Request lapsed', lead: 'It was not answered in time.' };
  }
}

/** Where a booking stands, as its reader's side would say it. */
export function statusWording(booking: Booking, state: BookingState) {
  const wording = wordingOfStatus(booking, state);
  if (booking.tenant_id && booking.host_id) return wording;
  const other = state.isHost ? 'The person who asked for it' : 'The host';
  return { ...wording, lead: `${other} has closed their account.` };
}
