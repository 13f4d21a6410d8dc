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
  const { id, title, image, price, moderation, publishedAt, isDeleted } = listing;

  return (
    <RecordCard
      title={isDeleted ? title : <Link to={listingPath(id)}>{title}</Link>}
      picture={image && <Picture src={image.url} alt="" />}
      facts={[
        price === null ? formatPrice(price) : withPeriod(formatPrice(price), listing),
        listing.location,
        `By ${listing.listerName}`,
        publishedAt && formatDate(publishedAt),
      ]}
      badges={
        <>
          {isDeleted && <Badge>Deleted</Badge>}
          {moderation?.state === 'hidden' && <Badge tone="error">Hidden</Badge>}
          {moderation?.state === 'held' && <Badge tone="warning">Waiting for approval</Badge>}
          {moderation?.state === 'suspended' && <Badge tone="error">Lister suspended</Badge>}
          <ListingBadges listing={listing} />
        </>
      }
      actions={actions}
    >
      {moderation?.reason && <p>Hidden because: {moderation.reason}</p>}
      {moderation?.changes && <p>Changed since it was public: {moderation.changes.join(', ')}</p>}
      {children}
    </RecordCard>
  );
}
