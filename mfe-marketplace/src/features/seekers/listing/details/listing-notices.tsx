import { Alert, formatDate } from '@efie/shared-ui';
import type { Listing } from '../../../../shared/listing/types';

export function ListingNotices({ listing }: { listing: Listing }) {
  const { isPublic, isSample, moderation, status } = listing;
  return (
    <>
      {!isPublic && <Alert>This listing is not public. Only its owner and admins see it.</Alert>}
      {moderation?.state === 'held' && (
        <Alert tone="warning">
          It is waiting for an admin’s approval.
          {moderation.changes && ` Changed: ${moderation.changes.join(', ')}.`}
        </Alert>
      )}
      {moderation?.state === 'suspended' && (
        <Alert tone="warning">It is off the site while its lister’s account is suspended.</Alert>
      )}
      {moderation?.state === 'hidden' && (
        <Alert tone="warning">
          An admin has hidden it.{moderation.reason && ` Reason: ${moderation.reason}`}
        </Alert>
      )}
      {(status === 'Let' || status === 'Sold') && (
        <Alert tone="warning">This property has been {status.toLowerCase()}.</Alert>
      )}
      {listing.reservedUntil && (
        <Alert tone="warning">It is reserved until {formatDate(listing.reservedUntil)}.</Alert>
      )}
      {isSample && <Alert>This is a sample listing. The property is not really on offer.</Alert>}
    </>
  );
}
