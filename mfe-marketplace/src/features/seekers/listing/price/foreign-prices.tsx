import { FactList, formatDate } from '@efie/shared-ui';
import { withPeriod } from '../../../../shared/listing-wording';
import type { Listing } from '../../../../shared/listing/types';
import { describeRate, inCurrency } from './price-arithmetic';
import { PriceCard } from './price-card';

export function ForeignPrices({ listing, price }: { listing: Listing; price: number }) {
  const facts = listing.exchangeRates.map((rate) => ({
    label: `${describeRate(rate)} on ${formatDate(rate.date, { month: 'short' })}`,
    value: withPeriod(`About ${inCurrency(price, rate)}`, listing),
  }));

  return (
    <PriceCard
      title="In other currencies"
      note="A guide only. The price is set and paid in cedis, and your bank's rate will differ."
    >
      <FactList layout="rows" facts={facts} />
    </PriceCard>
  );
}
