import { titleOf } from '../../../shared/listing-wording';
import { Gallery } from '../listing/gallery/gallery';
import type { Listing } from '../../../shared/listing/types';
import styles from './tour-details.module.css';

export function TourGallery({ listing }: { listing: Listing }) {
  return (
    <div>
      <div className={styles.photos}>
        <Gallery photos={listing.photos} title={titleOf(listing)} />
      </div>
      <p className={styles.caption}>This property has no 360° tour yet.</p>
    </div>
  );
}
