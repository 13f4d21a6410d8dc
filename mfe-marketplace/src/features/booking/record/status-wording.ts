import { ghanaTime } from '../booking-time';
import type { Booking } from '../types';
import type { BookingState } from './booking-state';

function cancellation({ cancelled_by: party }: Booking, isHost: boolean) {
  if (party === 'site') return 'The property is no longer on the market.';
  if (party === (isHost ? 'host' : 'tenant')) return 'You cancelled this appointment.';
  return isHost ? 'The person who booked it cancelled.' : 'The host cancelled this appointment.';
}

/** Where a booking stands, as its reader's side would say it. */
export function statusWording(booking: Booking, { status, isHost, isUpcoming }: BookingState) {
  const deadline = ghanaTime(booking.answer_by);
  switch (status) {
    case 'Pending':
      return isHost
        ? { title: 'New appointment request', lead: `Please confirm or decline by ${deadline}.` }
        : {
            title: 'Appointment booked successfully!',
            lead: `The host has until ${deadline} to confirm. We will email you the answer.`,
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
