import { formatNumber } from '@efie/shared-ui';
import { locationOf } from '../../../../shared/listing-wording';
import type { FoundListing } from '../../../../shared/search/types';

/** Adds the distance to a card's line about place. Most pins are approximate, so it is rounded. */
export function withDistance(listing: FoundListing): FoundListing {
  if (typeof listing.distance !== 'number') return listing;
  const kilometres = Math.max(listing.distance / 1000, 0.1);
  const distance = formatNumber(kilometres, kilometres < 10 ? 1 : 0);
  return { ...listing, location: `${locationOf(listing)} · ${distance}\u00a0km away` };
}
