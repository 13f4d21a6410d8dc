import { formatPrice } from '@efie/shared-ui';
import styles from './listing-price.module.css';
import type { ListingSummary } from './listing-summary';
import { periodOf } from './listing-wording';

interface ListingPriceProps {
  listing: ListingSummary;
  size?: 'medium' | 'large';
}

export function ListingPrice({ listing, size = 'medium' }: ListingPriceProps) {
  const terms = [periodOf(listing), listing.priceType].filter(Boolean).join(' · ');
  return (
    <p className={styles.price}>
      <strong className={styles[size]}>{formatPrice(listing.price)}</strong>{' '}
      {listing.price !== null && <span>{terms}</span>}
    </p>
  );
}
