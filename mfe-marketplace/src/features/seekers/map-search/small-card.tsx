import { Picture, SampleBadge, ui } from '@efie/shared-ui';
import { Link } from 'react-router-dom';
import { CardFacts } from '../../../shared/card/card-facts';
import { ListingPrice } from '../../../shared/listing-price';
import type { ListingSummary } from '../../../shared/listing-summary';
import { titleOf } from '../../../shared/listing-wording';
import { listingPath } from '../../../shared/paths';
import styles from './small-card.module.css';

export function SmallCard({ listing }: { listing: ListingSummary }) {
  return (
    <li className={styles.card}>
      <div className={styles.side}>
        <Picture src={listing.image?.url} alt="" ratio="1" className={styles.picture} />
        {listing.isSample && <SampleBadge />}
      </div>
      <div className={ui.stack1}>
        <ListingPrice listing={listing} />
        <Link to={listingPath(listing.id)} className={`${ui.cardLink} ${styles.link}`}>
          {titleOf(listing)}
        </Link>
        <CardFacts listing={listing} />
      </div>
    </li>
  );
}
