import { useAuth } from '@efie/contract';
import {
  Alert,
  ButtonLink,
  Card,
  FactList,
  NeedsScript,
  Skeleton,
  ui,
  useHydrated,
} from '@efie/shared-ui';
import { contactPath } from '../../../../shared/paths';
import { AgentLine } from '../agent-line';
import layout from '../booking-layout.module.css';
import { bookingPath } from '../booking-path';
import { ghanaTime } from '../booking-time';
import { feeText } from '../booking-wording';
import { useUpcomingBookings } from '../get-upcoming-bookings';
import type { Booking, Offer, Slots } from '../types';
import { withOwnHour } from '../with-own-hour';
import { BookingForm } from './booking-form';
import styles from './booking-form.module.css';
import { ListingLine } from './listing-line';

const isFor = ({ listing, agent }: Offer, booking: Booking) =>
  listing
    ? booking.property_id === listing.id
    : !booking.property_id && booking.agent_id === agent?.id;

export function BookingOffer({ offer, slots: free }: { offer: Offer; slots: Slots }) {
  const { listing, agent, fee } = offer;
  const { user } = useAuth();
  const isHydrated = useHydrated();
  const existing = useUpcomingBookings().data?.find(
    (booking) => booking.tenant_id === user?.id && isFor(offer, booking),
  );
  const slots = existing ? withOwnHour(free, existing) : free;

  return (
    <div className={styles.columns}>
      <Card as="section" aria-label="What you are booking" className={styles.summary}>
        {listing ? <ListingLine listing={listing} /> : agent && <AgentLine agent={agent} />}
        <FactList
          layout="rows"
          facts={[
            {
              label: listing ? 'Viewing fee' : 'Consultation fee',
              value: feeText(fee),
              strong: true,
            },
            { label: 'Length', value: '1 hour' },
            { label: 'With', value: listing && offer.hostName },
          ]}
        />
        <p className={ui.note}>
          {fee === null && 'Ask about any fee before you go. '}
          You pay nothing on this site. Never send money to someone you have not met.
        </p>
      </Card>
      <div className={layout.stack}>
        {existing && (
          <Alert
            title={
              existing.status === 'Pending'
                ? 'Your request is waiting for the host'
                : 'You already have an appointment for this'
            }
            action={
              <ButtonLink to={bookingPath(existing.id)} variant="secondary">
                See your booking
              </ButtonLink>
            }
          >
            {ghanaTime(existing.start_date)}
          </Alert>
        )}
        {!isHydrated ? (
          // The form starts from a draft, and shows times in the visitor's own zone.
          <>
            <NeedsScript what="Booking" />
            <Skeleton height="32rem" />
          </>
        ) : Object.keys(slots).length > 0 ? (
          <BookingForm offer={offer} slots={slots} />
        ) : (
          <Alert
            title="There are no free times at the moment"
            action={
              <ButtonLink to={contactPath({ property: listing?.id, agent: agent?.id })}>
                Ask for a time
              </ButtonLink>
            }
          />
        )}
      </div>
    </div>
  );
}
