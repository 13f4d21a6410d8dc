import { Section } from '@efie/shared-ui';
import { ListingGrid } from '../cards/listing-grid';
import type { ListingSummary } from '../../../shared/listing-summary';
import { searchPath } from '../../../shared/paths';
import { MoreLink } from './more-link';

export function LatestListings({ listings }: { listings: ListingSummary[] }) {
  if (listings.length === 0) return null;
  return (
    <Section
      title="Latest listings"
      action={<MoreLink to={searchPath({ sort: 'newest' })}>More new listings</MoreLink>}
    >
      <ListingGrid listings={listings} />
    </Section>
  );
}
