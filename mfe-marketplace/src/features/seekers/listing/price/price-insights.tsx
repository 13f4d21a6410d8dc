import { DetailSection } from '../../../../shared/listing/detail-section';
import type { Listing } from '../../../../shared/listing/types';
import { ForeignPrices } from './foreign-prices';
import { MedianComparison } from './median-comparison';
import { PriceHistory } from './price-history';

export function PriceInsights({ listing }: { listing: Listing }) {
  const { price, neighbourhoodMedian, priceHistory, exchangeRates } = listing;
  const hasChanged = priceHistory.length > 1;
  const hasRates = exchangeRates.length > 0;
  if (price === null || !(neighbourhoodMedian || hasChanged || hasRates)) return null;

  return (
    <DetailSection title="About the price">
      {neighbourhoodMedian && <MedianComparison listing={listing} figures={neighbourhoodMedian} />}
      {hasChanged && <PriceHistory prices={priceHistory} />}
      {hasRates && <ForeignPrices listing={listing} price={price} />}
    </DetailSection>
  );
}
