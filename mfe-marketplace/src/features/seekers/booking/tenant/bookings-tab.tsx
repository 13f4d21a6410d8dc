import { ButtonLink, EmptyState, ErrorState, Skeleton, TabHeading } from '@efie/shared-ui';
import { CalendarCheck } from 'lucide-react';
import { useRef } from 'react';
import { PagedList } from '../../../../shared/paged-list/paged-list';
import { usePageNumber } from '../../../../shared/paged-list/use-page-number';
import { appointmentPath } from '../../../../shared/paths';
import { withStore } from '../../../../with-store';
import { BookingCard } from './booking-card';
import styles from './bookings-tab.module.css';
import { useTenantBookingsQuery } from './get-tenant-bookings';

function BookingsTab() {
  const { currentData, isError, isFetching, refetch } = useTenantBookingsQuery({
    page: usePageNumber(),
  });
  const top = useRef<HTMLDivElement>(null);

  function content() {
    if (!currentData && isError) {
      return <ErrorState headingLevel={3} title="Failed to load bookings" onRetry={refetch} />;
    }
    if (!currentData) {
      return (
        <div className={styles.grid}>
          <Skeleton height="28rem" />
          <Skeleton height="28rem" />
        </div>
      );
    }
    if (currentData.total === 0) {
      return (
        <EmptyState
          icon={CalendarCheck}
          headingLevel={3}
          title="No bookings yet"
          text="See a property in person or by video, or talk to an agent."
          action={<ButtonLink to={appointmentPath()}>Book an appointment</ButtonLink>}
        />
      );
    }
    return (
      <ul className={styles.grid}>
        {currentData.bookings.map((booking) => (
          <li key={booking.id}>
            <BookingCard booking={booking} />
          </li>
        ))}
      </ul>
    );
  }

  return (
    <>
      <TabHeading title="Bookings" lead="The viewings and consultations that you have asked for." />
      <PagedList top={top} paging={currentData} isLoading={!currentData && isFetching}>
        {content()}
      </PagedList>
    </>
  );
}

export default withStore(BookingsTab);
