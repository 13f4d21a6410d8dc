import type { Listing } from '../../../shared/listing/types';

/** Whether it can still be viewed, booked or bought. */
export function isOnMarket({ isPublic, status }: Listing): boolean {
  return isPublic && (status === 'Available' || status === 'Under Offer');
}
