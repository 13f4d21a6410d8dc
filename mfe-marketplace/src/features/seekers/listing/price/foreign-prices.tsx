import { FactList, formatDate } from '@efie/shared-ui';
import { describeRate, formatDollars, inCurrency } from '../../../../shared/currencies';
import { withPeriod } from '../../../../shared/listing-wording';
import type { Listing } from '../../../../shared/listing/types';

import { PriceCard } from './price-card';

export function ForeignPrices({ listing, price }: { listing: Listing; price: number }) {
  const { dollarPrice } = listing.terms;
  const facts = listing.exchangeRates.map((rate) => ({
    label: `${describeRate(rate)} on ${formatDate(rate.date, { month: 'short' })}`,
    value: withPeriod(
      dollarPrice && rate.currency === 'USD'
        ? formatDollars(dollarPrice)
        : `About ${inCurrency(price, rate)}`,
      listing,
    ),
  }));

  return (
    <PriceCard
      title="In other currencies"
      note={
        dollarPrice
          ? "The lister pegs this price to dollars, so the cedi price follows this rate. Your bank's will differ."
          : "A guide only. The price is set and paid in cedis, and your bank's rate will differ."
      }
    >
      <FactList layout="rows" facts={facts} />
    </PriceCard>
  );
}
