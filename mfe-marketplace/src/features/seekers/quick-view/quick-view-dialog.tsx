import { Dialog } from '@efie/shared-ui';
import { dialogContent } from '../../../shared/dialog-content';
import type { ListingSummary } from '../../../shared/listing-summary';
import { titleOf } from '../../../shared/listing-wording';

const QuickView = dialogContent(() => import('./quick-view'));

interface QuickViewDialogProps {
  listing: ListingSummary;
  open: boolean;
  onClose: () => void;
}

export function QuickViewDialog({ listing, open, onClose }: QuickViewDialogProps) {
  return (
    <Dialog open={open} onClose={onClose} title={titleOf(listing)} size="large">
      <QuickView id={listing.id} onClose={onClose} />
    </Dialog>
  );
}
