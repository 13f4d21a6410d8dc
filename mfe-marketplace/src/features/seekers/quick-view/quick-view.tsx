import { Button, ErrorState, Picture, Skeleton, VisuallyHidden } from '@efie/shared-ui';
import { MapPin } from 'lucide-react';
import { CardFacts } from '../../../shared/card/card-facts';
import MoveInItems from '../../../shared/card/move-in-items';
import { ListingBadges } from '../../../shared/listing-badges';
import { ListingPrice } from '../../../shared/listing-price';
import { locationOf } from '../../../shared/listing-wording';
import { useListingPageQuery } from '../../../shared/listing/get-listing-page';
import { QuickViewActions } from './quick-view-actions';
import styles from './quick-view.module.css';

export default function QuickView({ id, onClose }: { id: number; onClose: () => void }) {
  const { currentData, isFetching, refetch } = useListingPageQuery({ listing_id: String(id) });
  const listing = currentData?.data;

  if (!listing && isFetching) {
    return (
      <div role="status" className={styles.view}>
        <VisuallyHidden>Loading details</VisuallyHidden>
        <Skeleton ratio="3 / 2" />
        <div className={styles.details}>
          <Skeleton width="50%" height={28} />
          <Skeleton width="75%" />
          <Skeleton width="60%" />
        </div>
      </div>
    );
  }
  if (!listing) {
    return (
      <ErrorState
        title="Failed to load details"
        headingLevel={3}
        message={currentData && 'This property is no longer listed.'}
        onRetry={currentData ? undefined : refetch}
        action={<Button onClick={onClose}>Close</Button>}
      />
    );
  }

  const [cover] = listing.photos;
  return (
    <div className={styles.view}>
      <Picture
        src={cover?.cardUrl}
        alt={cover?.alt ?? ''}
        ratio="3 / 2"
        className={styles.picture}
      />
      <div className={styles.details}>
        <div className={styles.badges}>
          <ListingBadges listing={listing} />
        </div>
        <ListingPrice listing={listing} />
        <CardFacts listing={listing} />
        <p className={styles.location}>
          <MapPin size={16} aria-hidden />
          {locationOf(listing)}
        </p>
        {listing.description && <p className={styles.description}>{listing.description}</p>}
      </div>
      <QuickViewActions listing={listing} />
      {listing.listingType !== 'For Sale' && (
        <section className={styles.moveIn}>
          <h3>Cash to move in</h3>
          <MoveInItems listing={listing} />
        </section>
      )}
    </div>
  );
}
