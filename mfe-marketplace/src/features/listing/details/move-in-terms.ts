import { advanceLimitMonths } from '../../../shared/card/move-in';
import type { Listing, ListingTerms } from '../types';

export function hasUnstatedCosts({ advance, deposit, commission, viewingFee }: ListingTerms) {
  return [advance, deposit, commission, viewingFee].includes(null);
}

/** The months of an advance over six. A lease bought for its whole term has no rent to advance. */
export function longAdvanceMonths({ pricePeriod, terms: { advanceMonths } }: Listing) {
  const isLong = pricePeriod !== 'term' && (advanceMonths ?? 0) > advanceLimitMonths;
  return isLong ? advanceMonths : null;
}
