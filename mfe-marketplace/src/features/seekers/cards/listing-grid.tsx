import { Card, Skeleton } from '@efie/shared-ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { useCount } from '../../../shared/use-count';
import { CompareTray } from '../compare/compare-tray';
import type { ListingSummary } from '../../../shared/listing-summary';
import { ListingCard } from './listing-card';
import styles from './listing-grid.module.css';

/** A `strip` scrolls sideways where its cards do not fit in one row. */
type Layout = 'grid' | 'strip';

interface ListingGridProps<Listing> {
  listings: Listing[];
  layout?: Layout;
  /** Whether the first card is in view when the page opens. */
  leadsPage?: boolean;
  /** Something to say under a card's price. */
  noteFor?: (listing: Listing) => ReactNode;
}

/** Brings the compare tray with it, because every card can be compared. */
export function ListingGrid<Listing extends ListingSummary>({
  listings,
  layout = 'grid',
  leadsPage,
  noteFor,
}: ListingGridProps<Listing>) {
  const count = useCount();
  const list = useRef<HTMLUListElement>(null);

  useEffect(() => {
    const items = [...(list.current?.children ?? [])];
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          const listing = listings[items.indexOf(target)];
          if (isIntersecting && listing) count('shown', listing.id);
        }
      },
      { threshold: 0.5 },
    );
    for (const item of items) observer.observe(item);
    return () => observer.disconnect();
  }, [listings, count]);
  return (
    <>
      <ul ref={list} className={styles[layout]}>
        {listings.map((listing, index) => (
          <li key={listing.id}>
            <ListingCard
              listing={listing}
              priority={leadsPage && index === 0}
              note={noteFor?.(listing)}
            />
          </li>
        ))}
      </ul>
      <CompareTray />
    </>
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
          <Skeleton className={styles.picture} />
          <div className={styles.lines}>
            <Skeleton width="50%" height={24} />
            <Skeleton width="75%" />
            <Skeleton width="90%" />
            <Skeleton width="45%" />
            <Skeleton height={36} />
          </div>
        </Card>
      ))}
    </div>
  );
}
