import { Dialog, pluralise } from '@efie/shared-ui';
import { ChevronRight, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { cashToMoveInOf, exceededLimit } from '../../../shared/costs/move-in';
import { dialogContent } from '../../../shared/dialog-content';
import type { CardPartProps } from './card-controls';
import styles from '../../../shared/card/card-move-in.module.css';

const MoveInItems = dialogContent(() => import('../../../shared/card/move-in-items'));

export function CardMoveIn({ listing, titleId }: CardPartProps) {
  const [isOpen, setOpen] = useState(false);
  const limit = exceededLimit(listing);
  if (listing.listingType === 'For Sale') return null;

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-describedby={titleId}
        className={styles.summary}
        onClick={() => setOpen(true)}
      >
        <span className={styles.lines}>
          <strong>Cash to move in: {cashToMoveInOf(listing) ?? 'not stated'}</strong>{' '}
          {limit && (
            <span className={styles.flag}>
              <TriangleAlert size={13} aria-hidden />
              Advance over {pluralise(limit, 'month')}
            </span>
          )}
        </span>
        <ChevronRight size={16} aria-hidden />
      </button>
      <Dialog open={isOpen} onClose={() => setOpen(false)} title="Cash to move in" size="small">
        <MoveInItems listing={listing} />
      </Dialog>
    </>
  );
}
