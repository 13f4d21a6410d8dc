import { Card, Skeleton } from '@efie/shared-ui';
import type { ListingSummary } from '../listing-summary';
import { ListingCard } from './listing-card';
import styles from './listing-grid.module.css';

/** A `strip` scrolls sideways where its cards do not fit in one row. */
type Layout = 'grid' | 'strip';

interface ListingGridProps {
  listings: ListingSummary[];
  layout?: Layout;
  /** Whether the first card is in view when the page opens. */
  leadsPage?: boolean;
}

export function ListingGrid({ listings, layout = 'grid', leadsPage }: ListingGridProps) {
  return (
    <ul className={styles[layout]}>
      {listings.map((listing, index) => (
        <li key={listing.id}>
          <ListingCard listing={listing} priority={leadsPage && index === 0} />
        </li>
      ))}
    </ul>
  );
}

export function ListingGridSkeleton({
  count,
  layout = 'grid',
}: {
  count: number;
  layout?: Layout;
}) {
  return (
    <div aria-hidden className={styles[layout]} data-skeleton>
      {Array.from({ length: count }, (_, index) => (
        <Card key={index} flush>
          <Skeleton ratio="3 / 2" className={styles.picture} />
          <div className={styles.lines}>
            <Skeleton width="50%" height={24} />
            <Skeleton width="75%" />
            <Skeleton width="90%" />
            <Skeleton width="45%" />
          </div>
        </Card>
      ))}
    </div>
  );
}
