import { formatMoney } from '@efie/shared-ui';
import type { Columns } from '../book/listing';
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

/** In pesewas. Beyond these a price has probably lost or gained digits, or is another deal's. */
const plausible = { sale: [1_000_000, 1e11], monthly: [5_000, 100_000_000] } as const;

export function checkPrice({ listing_type, price, price_period }: Columns, { warn }: Report) {
  if (price === null || (listing_type !== 'For Sale' && price_period !== 'month')) return;
  const [least, most] = price_period ? plausible.monthly : plausible.sale;
  const what = price_period ? 'a month’s rent' : 'a sale';
  if (price < least) warn('price', `${formatMoney(price)} is very low for ${what}.`);
  if (price > most) warn('price', `${formatMoney(price)} is very high for ${what}.`);
}
