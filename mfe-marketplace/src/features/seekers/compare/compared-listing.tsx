import { Badge, Button, Picture, Skeleton } from '@efie/shared-ui';
import { X } from 'lucide-react';
import { useId } from 'react';
import { Link } from 'react-router-dom';
import { listingPath } from '../../../shared/paths';
import type { Listing } from '../../../shared/listing/types';
import styles from './comparison.module.css';
import type { ComparePick } from './stored-picks';
import { useCompare } from './use-compare';

interface ComparedListingProps {
  pick: ComparePick;
  /** Undefined until it is known, and null when it is no longer listed. */
  listing: Listing | null | undefined;
  onLeave: () => void;
}

export function ComparedListing({ pick, listing, onLeave }: ComparedListingProps) {
  const titleId = useId();
  const { remove } = useCompare();

  return (
    <div className={styles.listing}>
      {listing === undefined ? (
        <Skeleton className={styles.picture} ratio="2 / 1" />
      ) : (
        <Picture src={listing?.image?.url} alt="" ratio="2 / 1" className={styles.picture} />
      )}
      <h3 id={titleId} className={styles.name}>
        {listing ? (
          <Link to={listingPath(pick.id)} onClick={onLeave}>
            {listing.title}
          </Link>
        ) : (
          pick.title
        )}
      </h3>
      {listing === null && <Badge tone="warning">No longer listed</Badge>}
      <Button
        variant="secondary"
        size="small"
        icon={X}
        aria-describedby={titleId}
        onClick={() => remove(pick.id)}
      >
        Remove
      </Button>
    </div>
  );
}
