import { Card, formatMoney, Picture, pluralise, VisuallyHidden } from '@efie/shared-ui';
import { BadgeCheck, Images, MapPin, Users } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ListingBadges } from '../../../shared/listing-badges';
import { ListingPrice } from '../../../shared/listing-price';
import type { ListingSummary } from '../../../shared/listing-summary';
import { locationOf, titleOf, withPeriod } from '../../../shared/listing-wording';
import { listingPath } from '../../../shared/paths';
import { CardControls } from './card-controls';
import { CardFacts } from '../../../shared/card/card-facts';
import { CardMoveIn } from './card-move-in';
import styles from './listing-card.module.css';

interface ListingCardProps {
  listing: ListingSummary;
  /** For a card that is in view when the page opens. */
  priority?: boolean;
  note?: ReactNode;
}

/** The title's link is stretched over the card, so that buttons can sit above it, not inside it. */
export function ListingCard({ listing, priority, note }: ListingCardProps) {
  const titleId = useId();
  const { offers } = listing;
  return (
    <Card as="article" data-later flush interactive className={styles.card}>
      <div className={styles.body}>
        <h3 id={titleId} className={styles.title}>
          <Link to={listingPath(listing.id)} className={styles.link}>
            {titleOf(listing)}
          </Link>
        </h3>
        <div className={styles.figures}>
          <ListingPrice listing={listing} />
          {note}
          {offers && (
            <p className={styles.offers}>
              <Users size={16} aria-hidden />
              {offers.count} agents
              {offers.price !== null && `, from ${withPeriod(formatMoney(offers.price), offers)}`}
            </p>
          )}
          <CardFacts listing={listing} />
        </div>
        <p className={styles.location}>
          <MapPin size={16} aria-hidden />
          {locationOf(listing)}
        </p>
        <CardMoveIn listing={listing} titleId={titleId} />
        <CardControls listing={listing} titleId={titleId} />
      </div>
      <div className={styles.media}>
        <Picture src={listing.image?.url} alt="" ratio="3 / 2" priority={priority} />
        <div className={styles.badges}>
          <ListingBadges listing={listing} />
        </div>
        {listing.hasVerifiedAgent && (
          <p className={styles.verified}>
            <BadgeCheck size={14} aria-hidden />
            Verified agent
          </p>
        )}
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
