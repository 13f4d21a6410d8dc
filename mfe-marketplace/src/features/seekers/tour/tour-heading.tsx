import { Link } from 'react-router-dom';
import { ListingPrice } from '../../../shared/listing-price';
import { locationOf, titleOf } from '../../../shared/listing-wording';
import { listingPath } from '../../../shared/paths';
import type { Listing } from '../../../shared/listing/types';
import styles from './tour-details.module.css';

export function TourHeading({ listing }: { listing: Listing }) {
  return (
    <div className={styles.heading}>
      <div>
        <h1 className={styles.title}>{titleOf(listing)}</h1>
        <p className={styles.line}>
          <span>
            {listing.listingType} · {locationOf(listing)}
          </span>
          <Link to={listingPath(listing.id)} className={styles.more}>
            Full details
          </Link>
        </p>
      </div>
      <ListingPrice listing={listing} />
    </div>
  );
}
