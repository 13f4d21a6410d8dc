import { Card, ui } from '@efie/shared-ui';
import { bookingName } from '../booking-wording';
import { BookingActions } from '../record/booking-actions';
import { BookingSummary } from '../record/booking-summary';
import { statusWording } from '../record/status-wording';
import { useBookingState } from '../record/use-booking-state';
import type { Booking } from '../types';
import styles from './bookings-tab.module.css';

export function BookingCard({ booking }: { booking: Booking }) {
  const { lead } = statusWording(booking, useBookingState(booking));
  return (
    <Card as="article" aria-label={bookingName(booking)} className={styles.card}>
      <BookingSummary booking={booking} headingLevel={3} />
      <p className={ui.note}>{lead}</p>
      <BookingActions booking={booking} />
    </Card>
  );
}
