import { formatMoney, formatNumber, toCedis } from '@efie/shared-ui';
import { rentFor } from '../../../../shared/costs/calculate';
import type { PricePeriod } from '../../../../shared/listing-summary';
import { withPeriod } from '../../../../shared/listing-wording';
import type { Columns } from '../stored/listing';
import { moneyFields } from '../columns/fields';
import type { Report } from './plan';

/** The database's rules that span columns, each as a message that says what to change. */
export function checkRules(columns: Columns, { refuse, warn }: Report) {
  const { listing_type: deal, price, price_period: period } = columns;
  const beforePublishing = columns.status === 'Draft' ? warn : refuse;

  if (!deal) {
    refuse('deal', 'Say whether it is for sale, rent or lease.', 'deal');
  } else if (deal === 'For Sale' && period) {
    refuse('price', `It is for sale, but priced by the ${period}.`);
  } else if (deal === 'For Rent' && period === 'term') {
    refuse('period', 'A rent is by the month or the year. Only a lease has a whole term.');
  } else if (deal !== 'For Sale' && price !== null && !period) {
    beforePublishing('period', 'Say whether the price is by the month or the year.', 'period');
  }
  if (deal === 'For Lease' && !columns.lease_term_months) {
    beforePublishing('leaseTerm', 'A lease needs its term, like 5 years.', 'leaseTerm');
  }
  if (
    columns.category === 'Land' &&
    (columns.bedrooms ?? columns.bathrooms ?? columns.furnishing)
  ) {
    refuse('category', 'Land has no bedrooms, bathrooms or furnishing.');
  }
  if (columns.tenure === 'Freehold' && columns.tenure_years_left) {
    refuse('yearsLeft', 'A freehold does not run out. Remove the years, or make it a leasehold.');
  }
}

/** In cedis. Beyond these a price has probably lost or gained digits, or is another deal's. */
const plausible = {
  Residential: { sale: [50_000, 1e9], monthly: [50, 300_000] },
  Commercial: { sale: [20_000, 2e9], monthly: [50, 2_000_000] },
  Land: { sale: [3_000, 2e9], monthly: [2, 1_000_000] },
} as const;

export function checkPrice(columns: Columns, { warn }: Report) {
  const { listing_type, category, price } = columns;
  const isSale = listing_type === 'For Sale';
  const pesewas = isSale ? price : rentFor(1, columns);
  if (price === null || pesewas === null) return;

  const [least, most] = plausible[category as keyof typeof plausible][isSale ? 'sale' : 'monthly'];
  const cedis = toCedis(pesewas);
  if (cedis >= least && cedis <= most) return;
  const asked = withPeriod(formatMoney(price), {
    pricePeriod: columns.price_period as PricePeriod | null,
  });
  warn(
    'price',
    `${asked} is very ${cedis < least ? 'low' : 'high'} for ${isSale ? 'a sale' : 'a rent'}.`,
  );
}

/** In square feet. A home's are for each bedroom. */
const plausibleAreas = {
  Residential: [60, 12_000],
  Commercial: [30, 2_000_000],
  Land: [500, Infinity],
} as const;

export function checkSize({ area, category, bedrooms }: Columns, { warn }: Report) {
  const [least, most] = plausibleAreas[category as keyof typeof plausibleAreas];
  const rooms = category === 'Residential' && bedrooms;
  if (!area || (area >= least * (rooms || 1) && area <= most * (rooms || 5))) return;
  const kind =
    { Land: 'land', Commercial: 'a commercial property' }[category] ??
    (rooms ? `a ${rooms}-bedroom home` : 'a home');
  warn(
    'size',
    `${formatNumber(area)} sqft is very ${area < most ? 'small' : 'large'} for ${kind}.`,
  );
}

/** A fee above a sale's price, or above three years' rent, is probably in the wrong unit. */
export function checkFees(columns: Columns, { warn }: Report) {
  const most = columns.listing_type === 'For Sale' ? columns.price : rentFor(36, columns);
  const fees = [
    ...moneyFields,
    { name: 'deposit', column: 'deposit' },
    { name: 'commission', column: 'commission' },
  ] as const;
  for (const { name, column } of fees) {
    const fee = columns[column];
    if (fee && most && fee > most && columns.price_period !== 'term') {
      warn(name, `${formatMoney(fee)} is very high for this price.`);
    }
  }
}
