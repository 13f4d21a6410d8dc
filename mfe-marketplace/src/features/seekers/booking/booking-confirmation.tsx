import { useAuth, usePageTitle } from '@efie/contract';
import {
  Button,
  ButtonLink,
  Card,
  Container,
  EmptyState,
  ErrorState,
  PageHeader,
  Skeleton,
} from '@efie/shared-ui';
import { skipToken } from '@reduxjs/toolkit/query/react';
import { CalendarX, LogIn } from 'lucide-react';
import { appointmentPath } from '../../../shared/paths';
import { useGoToLogin } from '../../../shared/use-go-to-login';
import layout from './booking-layout.module.css';
import { BookingActions } from './record/booking-actions';
import { BookingSummary } from './record/booking-summary';
import { useBookingQuery } from './record/get-booking';
import { statusWording } from './record/status-wording';
import { useBookingState } from './record/use-booking-state';
import type { Booking } from './types';

function BookingDetails({ booking }: { booking: Booking }) {
  const wording = statusWording(booking, useBookingState(booking));
  usePageTitle(wording.title);
  return (
    <>
      <PageHeader {...wording} className={layout.header} />
      <Card className={layout.stack}>
        <BookingSummary booking={booking} />
        <BookingActions booking={booking} />
      </Card>
    </>
  );
}

function BookingOrNotice({ id }: { id: number | undefined }) {
  const { status } = useAuth();
  const goToLogin = useGoToLogin();
  const wanted = status === 'signed-in' && id ? id : skipToken;
  const query = useBookingQuery(wanted, { refetchOnMountOrArgChange: true });

  if (query.currentData) return <BookingDetails booking={query.currentData} />;
  if (id && status === 'signed-out') {
    const action = <Button onClick={() => goToLogin()}>Log in</Button>;
    return (
      <EmptyState
        icon={LogIn}
        headingLevel={1}
        title="Log in to see this booking"
        action={action}
      />
    );
  }
  if (query.isError) {
    return <ErrorState headingLevel={1} title="Failed to load booking" onRetry={query.refetch} />;
  }
  if (id && query.currentData === undefined) return <Skeleton height="28rem" />;
  return (
    <EmptyState
      icon={CalendarX}
      headingLevel={1}
      title="Booking not found"
      text="The link may be incomplete, or the booking may belong to another account."
      action={<ButtonLink to={appointmentPath()}>Go to appointments</ButtonLink>}
    />
  );
}

export default function BookingConfirmation({ bookingId }: { bookingId: string }) {
  return (
    <Container size="prose" className={layout.record}>
      <BookingOrNotice id={/^[1-9]\d{0,14}$/.test(bookingId) ? Number(bookingId) : undefined} />
    </Container>
  );
}
