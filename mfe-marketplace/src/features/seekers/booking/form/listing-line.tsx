import { Picture, SampleBadge, ui } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import type { ListingSummary } from '../../../../shared/listing-summary';
import { locationOf, titleOf } from '../../../../shared/listing-wording';
import { listingPath } from '../../../../shared/paths';
import styles from '../subject-line.module.css';

export function ListingLine({ listing }: { listing: ListingSummary }) {
  return (
    <div className={styles.line}>
      <Picture src={listing.image?.url} alt="" ratio="1" className={styles.picture} />
      <div className={styles.text}>
        <Link to={listingPath(listing.id)}>
          <strong>{titleOf(listing)}</strong>
        </Link>
        <p className={ui.note}>{locationOf(listing)}</p>
        <div className={styles.badges}>{listing.isSample && <SampleBadge />}</div>
      </div>
    </div>
  );
}
