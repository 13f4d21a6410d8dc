import { Alert, Chip, formatNumber, Pending, TabHeading, ui } from '@efie/shared-ui';
import { Link, useSearchParams } from 'react-router-dom';
import { changedQuery, numberIn } from '../../../shared/tab-query';
import { withStore } from '../../../with-store';
import { useViewingsQuery, views, type View } from './get-viewings';
import { HoursButton } from './hours/hours-button';
import { ViewingList } from './viewing-list';
import styles from './viewings.module.css';

const viewLabels: Record<View, string> = {
  upcoming: 'Upcoming',
  requests: 'To answer',
  past: 'Past',
};

function ViewingsTab() {
  const [query] = useSearchParams();
  const show = views.find((view) => view === query.get('show')) ?? 'upcoming';
  const listing = numberIn(query.get('listing'));
  const { data, currentData, ...result } = useViewingsQuery({
    show,
    page: numberIn(query.get('page')) ?? 1,
    listing_id: listing,
  });

  return (
    <div>
      <TabHeading
        title="Viewings"
        lead="What people have booked with you, in Ghana time."
        action={<HoursButton />}
      />
      <div className={styles.stack}>
        <nav aria-label="Which viewings" className={ui.row2}>
          {views.map((view) => (
            <Chip
              key={view}
              selected={view === show}
              to={changedQuery(query, { show: view, page: undefined })}
            >
              {viewLabels[view]}
              {data?.counts[view] && ` (${formatNumber(data.counts[view])})`}
            </Chip>
          ))}
        </nav>
        {listing && (
          <Alert>
            <p>
              Showing viewings of {data?.listingTitle ? `“${data.listingTitle}”` : 'one listing'}.{' '}
              <Link to={changedQuery(query, { listing: undefined, page: undefined })}>
                Show all
              </Link>
            </p>
          </Alert>
        )}
        {currentData && <ViewingList found={currentData} show={show} />}
        {!currentData && <Pending query={result} height="20rem" title="Failed to load bookings" />}
      </div>
    </div>
  );
}

export default withStore(ViewingsTab);
