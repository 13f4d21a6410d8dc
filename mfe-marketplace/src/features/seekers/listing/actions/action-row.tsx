import { Slot } from '@efie/contract';
import { ListingActions } from '../../shortlist/listing-actions';
import { isOnMarket } from '../availability';
import type { Listing } from '../../../../shared/listing/types';
import styles from './action-row.module.css';

export function ActionRow({ listing }: { listing: Listing }) {
  const { id, price, listingType, isPublic } = listing;
  const canBeBought = listingType === 'For Sale' && price !== null && isOnMarket(listing);

  return (
    <div className={styles.row}>
      {canBeBought && <Slot name="listing.action@1" props={{ listingId: id, price }} />}
      {isPublic && <ListingActions listing={listing} />}
    </div>
  );
}
