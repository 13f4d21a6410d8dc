import { Button, ButtonLink } from '@efie/shared-ui';
import { useEffect, useRef, useState } from 'react';
import { appointmentPath, contactPath, searchPath } from '../../../../shared/paths';
import layout from '../booking-layout.module.css';
import { CalendarButton } from '../calendar/calendar-button';
import type { Booking } from '../types';
import type { BookingChange } from './booking-state';
import { ChangeDialog } from './change-dialog';
import { changeWording } from './change-wording';
import { MoveDialog } from './move-dialog';
import { useBookingState } from './use-booking-state';

function TenantLink({ booking, isUpcoming }: { booking: Booking; isUpcoming: boolean }) {
  const { property_id: property, agent_id: agent, property_title: title } = booking;
  const subject = title === null ? agent && { agent } : property && { property };

  if (!subject || booking.cancelled_by === 'site') {
    return <ButtonLink to={searchPath()}>Browse properties</ButtonLink>;
  }
  return isUpcoming ? (
    <ButtonLink to={contactPath(subject)} variant="secondary">
      Send a message
    </ButtonLink>
  ) : (
    <ButtonLink to={appointmentPath(subject)}>Book another time</ButtonLink>
  );
}

/** What the signed-in side can do with a booking now. Each change is asked about first. */
export function BookingActions({ booking }: { booking: Booking }) {
  const { changes, isHost, isUpcoming, status } = useBookingState(booking);
  const [asked, setAsked] = useState<BookingChange>();
  const buttons = useRef<HTMLDivElement>(null);
  const wasUsed = useRef(false);

  // A change takes away the button that asked for it, and the focus would fall to the page.
  useEffect(() => {
    if (asked) wasUsed.current = true;
    else if (wasUsed.current && document.activeElement === document.body) {
      buttons.current?.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
    }
  }, [asked, status]);

  const close = () => setAsked(undefined);

  return (
    <div ref={buttons} className={layout.buttons}>
      {isUpcoming && (!isHost || status === 'Confirmed') && <CalendarButton booking={booking} />}
      {!isHost && <TenantLink booking={booking} isUpcoming={isUpcoming} />}
      {changes.map((change) => (
        <Button
          key={change}
          variant={change === 'confirm' ? 'primary' : 'secondary'}
          onClick={() => setAsked(change)}
        >
          {changeWording[change].button}
        </Button>
      ))}
      {asked === 'move' && <MoveDialog booking={booking} onClose={close} />}
      {asked && asked !== 'move' && (
        <ChangeDialog booking={booking} change={asked} onClose={close} />
      )}
    </div>
  );
}
