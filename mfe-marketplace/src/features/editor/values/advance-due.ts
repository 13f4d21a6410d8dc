import type { ListingFields } from '../types';

type Terms = Partial<Pick<ListingFields, 'price' | 'price_period' | 'advance_months'>>;

/** As `private.advance_due` will work it out, for a listing that is not saved yet. */
export function advanceDue({ price, price_period: period, advance_months: months }: Terms) {
  if (!price || !period) return null;
  if (period === 'term') return price;
  if (typeof months !== 'number') return null;
  return Math.round((price * months) / (period === 'year' ? 12 : 1));
}
