import { Badge, formatDate, SampleBadge, type BadgeTone } from '@efie/shared-ui';
import type { ListingStatus } from '../../shared/listing-summary';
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

function noteOn({ status, isHidden, isComplete, confirmedAt, freshness }: OwnListing) {
  if (isHidden) return 'Only you and admins see it. Write to support to ask why.';
  if (!isComplete) return 'Add its rent period or lease term before publishing.';
  if (!confirmedAt || !actions.confirm.from.includes(status)) return undefined;
  return `Confirmed ${formatDate(confirmedAt, { month: 'short' })}${advice[freshness]}`;
}

/** A listing's status, and anything that keeps it from being found. */
export function ListingStanding({ listing }: { listing: OwnListing }) {
  const { status, freshness, isHidden, isFeatured, isSample } = listing;
  return (
    <div className={styles.standing}>
      <Badge tone={tones[status]}>{status}</Badge>
      {isHidden && <Badge tone="error">Hidden by an admin</Badge>}
      {!isHidden && freshness === 'due' && <Badge tone="warning">To confirm</Badge>}
      {!isHidden && freshness === 'overdue' && <Badge tone="error">Not in search</Badge>}
      {isFeatured && <Badge tone="accent">Featured</Badge>}
      {isSample && <SampleBadge />}
      <span>{noteOn(listing)}</span>
    </div>
  );
}
