import { Badge, formatDate, formatPrice, Picture, RecordCard } from '@efie/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ListingBadges } from '../../../shared/listing-badges';
import { withPeriod } from '../../../shared/listing-wording';
import { listingPath } from '../../../shared/paths';
import type { ModeratedListing } from './listings-api';

interface ModeratedCardProps {
  listing: ModeratedListing;
  actions: ReactNode;
  children?: ReactNode;
}

export function ModeratedCard({ listing, actions, children }: ModeratedCardProps) {
  const { id, title, image, price, moderation, publishedAt } = listing;

  return (
    <RecordCard
      title={<Link to={listingPath(id)}>{title}</Link>}
      picture={image && <Picture src={image.url} alt="" />}
      facts={[
        price === null ? formatPrice(price) : withPeriod(formatPrice(price), listing),
        listing.location,
        `By ${listing.listerName}`,
        publishedAt && formatDate(publishedAt),
      ]}
      badges={
        <>
          {moderation?.state === 'hidden' && <Badge tone="error">Hidden</Badge>}
          {moderation?.state === 'held' && <Badge tone="warning">Waiting for approval</Badge>}
          <ListingBadges listing={listing} />
        </>
      }
      actions={actions}
    >
      {moderation?.reason && <p>Hidden because: {moderation.reason}</p>}
      {children}
    </RecordCard>
  );
}
