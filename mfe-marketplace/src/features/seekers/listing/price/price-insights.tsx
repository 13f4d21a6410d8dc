import { Link } from 'react-router-dom';
import { DetailSection } from '../../../../shared/listing/detail-section';
import type { Listing } from '../../../../shared/listing/types';
import { areaPath } from '../../../../shared/paths';
import { ForeignPrices } from './foreign-prices';
import { MedianComparison } from './median-comparison';
import { PriceHistory } from './price-history';

export function PriceInsights({ listing }: { listing: Listing }) {
  const { price, neighbourhoodMedian, priceHistory, exchangeRates, areaPage } = listing;
  const hasChanged = priceHistory.length > 1;
  const hasRates = exchangeRates.length > 0;
  const area = areaPage && (
    <Link to={areaPath(areaPage.slug)}>What homes and land cost in {areaPage.name}</Link>
  );
  if (price === null || !(neighbourhoodMedian || hasChanged || hasRates))
    return area && <p>{area}</p>;

  return (
    <DetailSection title="About the price">
      {neighbourhoodMedian && <MedianComparison listing={listing} figures={neighbourhoodMedian} />}
      {hasChanged && <PriceHistory prices={priceHistory} />}
      {hasRates && <ForeignPrices listing={listing} price={price} />}
      {area && <p>{area}</p>}
    </DetailSection>
  );
}
