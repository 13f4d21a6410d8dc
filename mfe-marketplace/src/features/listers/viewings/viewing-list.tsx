import { ButtonLink, EmptyState, Pagination } from '@efie/shared-ui';
import { CalendarDays } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { changedQuery } from '../../../shared/tab-query';
import type { View, ViewingsPage } from './get-viewings';
import { ViewingCard } from './viewing-card';
import styles from './viewings.module.css';

const nothing: Record<View, { title: string; text: string }> = {
  upcoming: {
    title: 'No upcoming viewings',
    text: 'A request appears here as soon as someone books within your viewing hours.',
  },
  requests: { title: 'No requests to answer', text: 'We will email you when one arrives.' },
  past: { title: 'No past viewings', text: 'Finished, declined and cancelled ones are kept here.' },
};

export function ViewingList({ found, show }: { found: ViewingsPage; show: View }) {
  const [query] = useSearchParams();
  const { bookings, counts, page, pageCount } = found;

  if (bookings.length === 0) {
    const other = (['upcoming', 'past'] as const).find((view) => counts[view]);
    const action = other && (
      <ButtonLink variant="secondary" to={changedQuery(query, { show: other, page: undefined })}>
        See {other} viewings
      </ButtonLink>
    );
    return <EmptyState icon={CalendarDays} headingLevel={3} action={action} {...nothing[show]} />;
  }

  return (
    <>
      <ul aria-label="Viewings" className={styles.stack}>
        {bookings.map((booking) => (
          <ViewingCard key={booking.id} booking={booking} />
        ))}
      </ul>
      <Pagination
        page={page}
        pageCount={pageCount}
        hrefFor={(to) => changedQuery(query, { page: to })}
      />
    </>
  );
}
