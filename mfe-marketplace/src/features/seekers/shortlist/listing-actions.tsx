import { Button } from '@efie/shared-ui';
import { Bookmark, Heart } from 'lucide-react';
import type { ListingSummary } from '../../../shared/listing-summary';
import styles from './listing-actions.module.css';
import { useShortlistToggle } from './use-shortlist-toggle';

export function ListingActions({ listing }: { listing: ListingSummary }) {
  const favorite = useShortlistToggle('favorites', listing.id);
  const saved = useShortlistToggle('saved_properties', listing.id);
  const look = { variant: 'secondary', size: 'small' } as const;
  if (listing.status === 'Draft' || listing.status === 'Withdrawn') return null;

  return (
    <div role="group" aria-label="Keep this property" className={styles.actions}>
      <Button {...look} {...favorite.button} icon={Heart} busy={favorite.isBusy}>
        Favorite
      </Button>
      <Button {...look} {...saved.button} icon={Bookmark} busy={saved.isBusy}>
        Save
      </Button>
    </div>
  );
}
