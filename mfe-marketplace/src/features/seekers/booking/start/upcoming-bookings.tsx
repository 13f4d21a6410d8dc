import { ButtonLink, Card, ErrorState, Section, ui } from '@efie/shared-ui';
import { bookingPath } from '../booking-path';
import { ghanaTime } from '../booking-time';
import { bookingName } from '../booking-wording';
import { useUpcomingBookings } from '../get-upcoming-bookings';
import { StatusBadge } from '../record/status-badge';
import styles from './appointment-start.module.css';

export function UpcomingBookings() {
  const { data: bookings, isError, refetch } = useUpcomingBookings();
  if (isError) return <ErrorState title="Failed to load bookings" onRetry={refetch} />;
  if (!bookings?.length) return null;

  return (
    <Section title="Your appointments" className={styles.section}>
      <ul className={styles.cards}>
        {bookings.map((booking) => (
          <Card as="li" key={booking.id} className={styles.card}>
            <div>
              <StatusBadge status={booking.status} />
              <h3 className={styles.name}>{bookingName(booking)}</h3>
              <p className={ui.note}>{ghanaTime(booking.start_date)}</p>
            </div>
            <ButtonLink
              to={bookingPath(booking.id)}
              variant="secondary"
              aria-label={`See details: ${bookingName(booking)}`}
            >
              See details
            </ButtonLink>
          </Card>
        ))}
      </ul>
    </Section>
  );
}
