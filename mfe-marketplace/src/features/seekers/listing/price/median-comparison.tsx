import { formatMoney } from '@efie/shared-ui';
import type { Listing, NeighbourhoodMedian } from '../../../../shared/listing/types';
import styles from './median-comparison.module.css';
import { againstMedian } from './price-arithmetic';
import { PriceCard } from './price-card';

interface MedianComparisonProps {
  listing: Listing;
  figures: NeighbourhoodMedian;
}

export function MedianComparison({ listing, figures }: MedianComparisonProps) {
  const { price, median, count } = figures;
  const period = listing.listingType === 'For Sale' ? '' : ' a month';
  const likeness =
    listing.category === 'Residential' ? 'number of bedrooms' : 'about the same size';
  const bars = [
    { label: 'This listing', amount: price, className: styles.own },
    { label: 'Median', amount: median, className: styles.median },
  ];

  return (
    <PriceCard
      title={`${againstMedian(price, median)} in ${listing.neighbourhood?.name ?? 'its neighbourhood'}`}
      note={`From the asking prices of ${count} listings of the same type and ${likeness}, this one included.`}
    >
      <dl className={styles.bars}>
        {bars.map(({ label, amount, className }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatMoney(amount, { decimals: 'never' }) + period}</dd>
            <dd aria-hidden className={styles.track}>
              <svg width={`${(amount / Math.max(price, median)) * 100}%`} className={className} />
            </dd>
          </div>
        ))}
      </dl>
    </PriceCard>
  );
}
