import { Picture, SampleBadge } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import { useBackendUrl } from '../../../shared/backend-url';
import type { ListingSummary } from '../../../shared/listing-summary';
import { locationOf, titleOf } from '../../../shared/listing-wording';
import { listingPath } from '../../../shared/paths';
import styles from '../subject-line.module.css';

export function ListingLine({ listing }: { listing: ListingSummary }) {
  const picture = useBackendUrl()(listing.image?.url);
  return (
    <div className={styles.line}>
      <Picture src={picture} alt="" ratio="1" className={styles.picture} />
      <div className={styles.text}>
        <Link to={listingPath(listing.id)}>
          <strong>{titleOf(listing)}</strong>
        </Link>
        <p className={styles.detail}>{locationOf(listing)}</p>
        <div className={styles.badges}>{listing.isSample && <SampleBadge />}</div>
      </div>
    </div>
  );
}
