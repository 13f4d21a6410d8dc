import type { Listing } from './types';

/** Whether it can still be viewed, booked or bought. */
export function isOnMarket({ isPublic, status }: Listing): boolean {
  return isPublic && (status === 'Available' || status === 'Under Offer');
}
