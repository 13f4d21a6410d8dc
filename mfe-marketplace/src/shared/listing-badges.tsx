import { Badge, SampleBadge } from '@efie/shared-ui';
import type { ListingSummary } from './listing-summary';

export function ListingBadges({ listing }: { listing: ListingSummary }) {
  return (
    <>
      <Badge tone="primary">{listing.listingType}</Badge>
      {listing.status !== 'Available' && <Badge tone="warning">{listing.status}</Badge>}
      {listing.reservedUntil && <Badge tone="warning">Reserved</Badge>}
      {(listing.featuredUntil ?? listing.isFeatured) && (
        <Badge tone="accent">{listing.featuredUntil ? 'Paid placement' : 'Featured'}</Badge>
      )}
      {listing.isSample && <SampleBadge />}
    </>
  );
}
