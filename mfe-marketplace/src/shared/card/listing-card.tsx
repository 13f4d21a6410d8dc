import { Card, Picture, pluralise, VisuallyHidden } from '@efie/shared-ui';
import { Images, MapPin } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useBackendUrl } from '../backend-url';
import { ListingBadges } from '../listing-badges';
import { ListingPrice } from '../listing-price';
import type { ListingSummary } from '../listing-summary';
import { locationOf, titleOf } from '../listing-wording';
import { listingPath } from '../paths';
import { CardFacts } from './card-facts';
import styles from './listing-card.module.css';

interface ListingCardProps {
  listing: ListingSummary;
  /** For a card that is in view when the page opens. */
  priority?: boolean;
}

/** The title's link is stretched over the card, so that buttons can sit above it, not inside it. */
export function ListingCard({ listing, priority }: ListingCardProps) {
  const backendUrl = useBackendUrl();
  return (
    <Card as="article" flush interactive className={styles.card}>
      <div className={styles.body}>
        <h3 className={styles.title}>
          <Link to={listingPath(listing.id)} className={styles.link}>
            {titleOf(listing)}
          </Link>
        </h3>
        <div className={styles.figures}>
          <ListingPrice listing={listing} />
          <CardFacts listing={listing} />
        </div>
        <p className={styles.location}>
          <MapPin size={16} aria-hidden />
          {locationOf(listing)}
        </p>
      </div>
      <div className={styles.media}>
        <Picture src={backendUrl(listing.image?.url)} alt="" ratio="3 / 2" priority={priority} />
        <div className={styles.badges}>
          <ListingBadges listing={listing} />
        </div>
        {listing.photoCount > 1 && (
          <p className={styles.photoCount}>
            <Images size={14} aria-hidden />
            <span aria-hidden>{listing.photoCount}</span>
            <VisuallyHidden>{pluralise(listing.photoCount, 'photo')}</VisuallyHidden>
          </p>
        )}
      </div>
    </Card>
  );
}
