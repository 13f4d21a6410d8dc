import { useHost } from '@efie/contract';
import { ButtonLink, EmptyState, Section, VisuallyHidden } from '@efie/shared-ui';
import { ListingGrid, ListingGridSkeleton } from '../cards/listing-grid';
import type { ListingSummary } from '../../../shared/listing-summary';
import { searchPath } from '../../../shared/paths';
import { MoreLink } from './more-link';

/** Without `listings`, they are still loading. */
export function FeaturedListings({ listings }: { listings: ListingSummary[] | undefined }) {
  const { email } = useHost().config;
  if (listings?.length === 0) {
    return (
      <EmptyState
        title="No properties are listed yet"
        text="Have a home or land to offer? Tell us about it."
        action={<ButtonLink href={`mailto:${email}`}>Write to us</ButtonLink>}
      />
    );
  }

  return (
    <Section
      title="Featured Properties"
      action={<MoreLink to={searchPath()}>View All Properties</MoreLink>}
    >
      {listings ? (
        <ListingGrid listings={listings} layout="strip" />
      ) : (
        <>
          <VisuallyHidden role="status">Loading properties...</VisuallyHidden>
          <ListingGridSkeleton count={3} layout="strip" />
        </>
      )}
    </Section>
  );
}
