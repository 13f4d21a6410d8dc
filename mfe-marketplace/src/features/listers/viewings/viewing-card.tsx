import { Card, formatPhone, formatTime, ui } from '@efie/shared-ui';
import { MapPin, Phone, UserRound, Video } from 'lucide-react';
import { Link } from 'react-router-dom';
import { bookingPath } from '../../seekers/booking/booking-path';
import { ghanaTime, longDate, ownTime } from '../../seekers/booking/booking-time';
import { modeLabels } from '../../seekers/booking/booking-wording';
import { BookingActions } from '../../seekers/booking/record/booking-actions';
import { StatusBadge } from '../../seekers/booking/record/status-badge';
import { statusWording } from '../../seekers/booking/record/status-wording';
import { useBookingState } from '../../seekers/booking/record/use-booking-state';
import type { Booking } from '../../seekers/booking/types';
import { useAgents } from '../team/team-api';
import styles from './viewings.module.css';

/** What a host needs to answer a booking. Its own page has the rest. */
export function ViewingCard({ booking }: { booking: Booking }) {
  const state = useBookingState(booking);
  const { start_date: start, contact_phone: phone, mode, notes } = booking;
  const agent = useAgents()?.find(({ id }) => id === booking.host_id);
  const ModeIcon = mode === 'video' ? Video : MapPin;

  return (
    <Card as="li" className={styles.card}>
      <div className={styles.top}>
        <h3 className={styles.time}>
          {longDate(start)}, <span>{formatTime(start)}</span>
        </h3>
        <StatusBadge status={state.status} />
      </div>
      <p>
        {booking.property_title ?? 'Consultation'}
        {agent && `, with ${agent.name}`}
      </p>
      <ul className={styles.facts}>
        <li>
          <UserRound size={16} aria-hidden />
          {booking.contact_name}
        </li>
        {phone && (
          <li>
            <Phone size={16} aria-hidden />
            <a href={`tel:${phone}`}>{formatPhone(phone)}</a>
          </li>
        )}
        <li>
          <ModeIcon size={16} aria-hidden />
          {[modeLabels[mode], ownTime(start)].filter(Boolean).join(', ')}
        </li>
        <li>
          <Link to={bookingPath(booking.id)} aria-label={`See details: ${ghanaTime(start)}`}>
            See details
          </Link>
        </li>
      </ul>
      {notes && <blockquote className={styles.notes}>{notes}</blockquote>}
      {state.status !== 'Confirmed' && (
        <p className={ui.note}>{statusWording(booking, state).lead}</p>
      )}
      {state.isUpcoming && (
        <div className={styles.actions}>
          <BookingActions booking={booking} />
        </div>
      )}
    </Card>
  );
}
