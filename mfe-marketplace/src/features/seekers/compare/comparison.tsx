import { ErrorState, Skeleton } from '@efie/shared-ui';
import { useListingPageQuery } from '../../../shared/listing/get-listing-page';
import { ComparedListing } from './compared-listing';
import { ComparisonTable } from './comparison-table';
import styles from './comparison.module.css';
import type { ComparePick } from './stored-picks';

interface ComparisonProps {
  first: ComparePick;
  second: ComparePick;
  onLeave: () => void;
}

export function Comparison({ first, second, onLeave }: ComparisonProps) {
  const left = useListingPageQuery({ listing_id: String(first.id) });
  const right = useListingPageQuery({ listing_id: String(second.id) });
  const [one, other] = [left.currentData?.data, right.currentData?.data];

  function facts() {
    if (one && other) return <ComparisonTable listings={[one, other]} />;
    if (left.isFetching || right.isFetching) return <Skeleton height={320} />;
    if (one === null || other === null)
      return <p>Remove what is no longer listed, and select another.</p>;
    const retry = () => Promise.all([left.refetch(), right.refetch()]);
    return <ErrorState title="Failed to load details" headingLevel={3} onRetry={retry} />;
  }

  return (
    <div className={styles.comparison}>
      <div className={styles.listings}>
        <ComparedListing pick={first} listing={one} onLeave={onLeave} />
        <ComparedListing pick={second} listing={other} onLeave={onLeave} />
      </div>
      {facts()}
    </div>
  );
}
