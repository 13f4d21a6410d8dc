import { Button, ButtonLink } from '@efie/shared-ui';
import { ArrowRight, Bookmark, BookmarkCheck, CalendarDays, Rotate3d } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { ListingSummary } from '../../../shared/listing-summary';
import { appointmentPath, listingPath, tourPath } from '../../../shared/paths';
import { useShortlistToggle } from '../shortlist/use-shortlist-toggle';
import styles from './quick-view.module.css';

const toasts = { added: 'Property saved to your dashboard!', failed: 'Error saving property' };

export function QuickViewActions({
  listing: { id, status, hasTour },
}: {
  listing: ListingSummary;
}) {
  const { isListed, isBusy, button } = useShortlistToggle('saved_properties', id, toasts);
  const details = useRef<HTMLAnchorElement>(null);
  const hasPressedSave = useRef(false);

  // A disabled button drops the focus, so it is handed on.
  useEffect(() => {
    if (isListed && hasPressedSave.current) details.current?.focus();
  }, [isListed]);

  function save() {
    hasPressedSave.current = true;
    button.onClick();
  }

  return (
    <div className={styles.actions}>
      {(status === 'Available' || status === 'Under Offer') && (
        <ButtonLink to={appointmentPath({ property: id })} icon={CalendarDays} size="small">
          Schedule Visit
        </ButtonLink>
      )}
      {hasTour && (
        <ButtonLink to={tourPath(id)} icon={Rotate3d} variant="secondary" size="small">
          Virtual Tour
        </ButtonLink>
      )}
      <Button
        icon={isListed ? BookmarkCheck : Bookmark}
        variant="secondary"
        size="small"
        busy={isBusy}
        disabled={isListed}
        onClick={save}
      >
        {isListed ? 'Saved to Dashboard' : 'Save to Dashboard'}
      </Button>
      <ButtonLink ref={details} to={listingPath(id)} icon={ArrowRight} variant="ghost" size="small">
        Full details
      </ButtonLink>
    </div>
  );
}
