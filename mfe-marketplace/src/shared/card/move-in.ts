import type { ListingSummary } from '../listing-summary';

/** The most that the Rent Act, 1963 (Act 220) lets a landlord ask for in advance. */
export const advanceLimitMonths = 6;

/** A lease bought for its whole term has no rent to advance. */
export function hasLongAdvance({ pricePeriod, terms }: ListingSummary): boolean {
  return pricePeriod !== 'term' && (terms.advanceMonths ?? 0) > advanceLimitMonths;
}

export function hasUnstatedFees({ terms }: ListingSummary): boolean {
  return [terms.deposit, terms.commission, terms.viewingFee].includes(null);
}
