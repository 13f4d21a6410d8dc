import type { SiteConfig } from '@efie/contract';
import { createEvent } from 'ics';
import { bookingPath } from '../booking-path';
import { ghanaTime } from '../booking-time';
import { bookingName, feeText, modeLabels } from '../booking-wording';
import type { Booking } from '../types';

// The library escapes "\n", but would let through a lone "\r", which some calendars take for the
// end of a property.
const asText = (text: string) =>
  text.replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\n]/gu, ' ');

export function calendarFile(booking: Booking, site: Pick<SiteConfig, 'siteName' | 'siteUrl'>) {
  const address = new URL(bookingPath(booking.id), site.siteUrl);
  const isConfirmed = booking.status === 'Confirmed';
  const place = booking.mode === 'video' ? booking.video_link : booking.property_location;
  const lines = [
    !isConfirmed && 'Not confirmed yet.',
    `${ghanaTime(booking.start_date)}. ${modeLabels[booking.mode]}.`,
    `Fee: ${feeText(booking.fee)}`,
    `Booked by: ${booking.contact_name}, ${booking.contact_phone}`,
    booking.video_whatsapp && `WhatsApp: ${booking.video_whatsapp}`,
    booking.notes && `Special requests: ${booking.notes}`,
    booking.status_note && `Note from the host: ${booking.status_note}`,
    address.href,
  ];

  const { value, error } = createEvent({
    productId: site.siteName,
    uid: `booking-${booking.id}@${address.hostname}`,
    sequence: booking.revision,
    status: isConfirmed ? 'CONFIRMED' : 'TENTATIVE',
    start: Date.parse(booking.start_date),
    end: Date.parse(booking.end_date),
    title: asText(bookingName(booking)),
    description: asText(lines.filter(Boolean).join('\n')),
    ...(place && { location: asText(place) }),
  });
  if (!value) throw error ?? new Error('The calendar file is empty.');
  return value;
}
