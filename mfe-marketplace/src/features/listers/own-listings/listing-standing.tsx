import { Badge, formatDate, SampleBadge, type BadgeTone } from '@efie/shared-ui';
import type { ListingStatus } from '../../../shared/listing-summary';
import { actions } from './changes/actions';
import styles from './listing-row.module.css';
import type { OwnListing } from './types';

const tones: Record<ListingStatus, BadgeTone> = {
  Draft: 'neutral',
  Available: 'success',
  'Under Offer': 'warning',
  Let: 'info',
  Sold: 'info',
  Withdrawn: 'neutral',
};

const advice = {
  fresh: '',
  due: '. Confirm it to keep it in search.',
  overdue: '. Confirm it to bring it back.',
};

function noteOn({ status, moderation, isComplete, confirmedAt, freshness }: OwnListing) {
  if (moderation?.reason) return `Reason: ${moderation.reason}`;
  if (moderation) return 'Only you and admins see it.';
  if (!isComplete) return 'Add its rent period or lease term before publishing.';
  if (!confirmedAt || !actions.confirm.from.includes(status)) return undefined;
  return `Confirmed ${formatDate(confirmedAt, { month: 'short' })}${advice[freshness]}`;
}

/** A listing's status, and anything that keeps it from being found. */
export function ListingStanding({ listing }: { listing: OwnListing }) {
  const { status, freshness, moderation, isFeatured, featuredUntil, reservedUntil, isSample } =
    listing;
  return (
    <div className={styles.standing}>
      <Badge tone={tones[status]}>{status}</Badge>
      {moderation?.state === 'hidden' && <Badge tone="error">Hidden by an admin</Badge>}
      {moderation?.state === 'held' && <Badge tone="warning">Awaiting approval</Badge>}
      {moderation?.state === 'suspended' && <Badge tone="error">Account suspended</Badge>}
      {!moderation && freshness === 'due' && <Badge tone="warning">To confirm</Badge>}
      {!moderation && freshness === 'overdue' && <Badge tone="error">Not in search</Badge>}
      {isFeatured && <Badge tone="accent">Featured</Badge>}
      {featuredUntil && (
        <Badge tone="accent">Featured until {formatDate(featuredUntil, { month: 'short' })}</Badge>
      )}
      {reservedUntil && <Badge tone="warning">Reserved</Badge>}
      {isSample && <SampleBadge />}
      <span>{noteOn(listing)}</span>
    </div>
  );
}
