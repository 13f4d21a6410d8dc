import { Button, IconButton } from '@efie/shared-ui';
import { Bookmark, Eye, Heart, Scale } from 'lucide-react';
import { useState } from 'react';
import { useCompare } from '../compare/use-compare';
import { QuickViewDialog } from '../quick-view/quick-view-dialog';
import { useShortlistToggle } from '../shortlist/use-shortlist-toggle';
import type { ListingSummary } from '../../../shared/listing-summary';
import { titleOf } from '../../../shared/listing-wording';
import styles from './card-controls.module.css';

export interface CardPartProps {
  listing: ListingSummary;
  /** The card's heading, which tells a screen reader what a control acts on. */
  titleId: string;
}

export function CardControls({ listing, titleId }: CardPartProps) {
  const { id } = listing;
  const favorite = useShortlistToggle('favorites', id);
  const saved = useShortlistToggle('saved_properties', id);
  const compare = useCompare();
  const [isViewing, setViewing] = useState(false);
  const inRow = { variant: 'ghost', size: 'small', 'aria-describedby': titleId } as const;

  return (
    <>
      <IconButton
        {...favorite.button}
        label="Favorite"
        icon={Heart}
        variant="secondary"
        aria-busy={favorite.isBusy}
        aria-describedby={titleId}
        className={styles.favorite}
      />
      <div className={styles.row}>
        <Button {...inRow} icon={Eye} aria-haspopup="dialog" onClick={() => setViewing(true)}>
          Quick view
        </Button>
        <Button
          {...inRow}
          icon={Scale}
          aria-pressed={compare.has(id)}
          onClick={() =>
            compare.has(id) ? compare.remove(id) : compare.add({ id, title: titleOf(listing) })
          }
        >
          Compare
        </Button>
        <Button {...inRow} {...saved.button} icon={Bookmark} busy={saved.isBusy}>
          Save
        </Button>
      </div>
      <QuickViewDialog listing={listing} open={isViewing} onClose={() => setViewing(false)} />
    </>
  );
}
