import { FactList, formatPhone, formatTime, ui } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import { listingPath } from '../../../../shared/paths';
import { longDate, ownTime } from '../booking-time';
import { bookingName, feeText, modeLabels } from '../booking-wording';
import type { Booking } from '../types';
import styles from './booking-summary.module.css';
import { StatusBadge } from './status-badge';
import { useBookingState } from './use-booking-state';

const outside = (href: string, text: string) => (
  <a href={href} target="_blank" rel="noopener noreferrer">
    {text}
  </a>
);

function Note({ title, text }: { title: string; text: string | null }) {
  if (!text) return null;
  return (
    <figure className={styles.note}>
      <figcaption>{title}</figcaption>
      {text}
    </figure>
  );
}

interface BookingSummaryProps {
  booking: Booking;
  headingLevel?: 2 | 3;
}

/** All that a booking says, for either side. */
export function BookingSummary({ booking, headingLevel = 2 }: BookingSummaryProps) {
  const { status, isHost } = useBookingState(booking);
  const { start_date: start, contact_phone: phone, property_id: listingId } = booking;
  const link = status === 'Confirmed' && booking.video_link;
  const whatsApp = status === 'Confirmed' && booking.video_whatsapp;
  const Heading = `h${headingLevel}` as const;
  const name = bookingName(booking);

  return (
    <div className={styles.summary}>
      <div className={styles.top}>
        <Heading className={ui.large}>
          {listingId ? <Link to={listingPath(listingId)}>{name}</Link> : name}
        </Heading>
        <StatusBadge status={status} />
      </div>
      <FactList
        layout="rows"
        facts={[
          { label: 'Date', value: longDate(start) },
          { label: 'Ghana time', value: `${formatTime(start)} to ${formatTime(booking.end_date)}` },
          { label: 'Starts', value: ownTime(start) },
          { label: 'How', value: modeLabels[booking.mode] },
          { label: 'Video link', value: link && outside(link, link) },
          {
            label: 'WhatsApp',
            value: whatsApp && outside(`https://wa.me/${whatsApp.slice(1)}`, formatPhone(whatsApp)),
          },
          { label: 'Area', value: booking.property_location },
          { label: 'Fee', value: feeText(booking.fee) },
          { label: 'With', value: !isHost && booking.property_title && booking.host_name },
          { label: 'Name', value: booking.contact_name },
          {
            label: 'Phone',
            value:
              isHost && phone ? (
                <a href={`tel:${phone}`}>{formatPhone(phone)}</a>
              ) : (
                formatPhone(phone)
              ),
          },
          { label: 'Email', value: booking.contact_email },
          { label: 'Reminder', value: !isHost && booking.reminders && 'The day before' },
        ]}
      />
      <Note title="Special requests" text={booking.notes} />
      <Note
        title={booking.cancelled_by ? 'Reason for cancelling' : 'Note from the host'}
        text={booking.status_note}
      />
    </div>
  );
}
