import { formatMoney } from '@efie/shared-ui';
import type { ListingSummary } from '../listing-summary';
import { feesOf } from './calculate';

export function hasUnknownFees({ terms }: ListingSummary): boolean {
  return feesOf(terms).includes(null);
}

/** "GH₵12,600", or "At least GH₵12,600" while a fee is unknown. Null without the advance. */
export function cashToMoveInOf(listing: ListingSummary): string | null {
  if (listing.cashToMoveIn === null) return null;
  return `${hasUnknownFees(listing) ? 'At least ' : ''}${formatMoney(listing.cashToMoveIn)}`;
}

/**
 * The limit in months that the advance is over, whatever the listing leaves unsaid. Section 25(5)
 * of the Rent Act 1963 (Act 220) allows one on a monthly tenancy, and six on a longer one. A lease
 * bought for its whole term has no rent to advance.
 */
export function exceededLimit({ pricePeriod, category, terms }: ListingSummary): 1 | 6 | null {
  const limit = terms.leaseTermMonths === 1 && category !== 'Land' ? 1 : 6;
  if (pricePeriod === 'term' || terms.advanceMonths === null) return null;
  return terms.advanceMonths > limit ? limit : null;
}
