import { useHost } from '@efie/contract';
import { Alert, Button, Dialog, refusalMessage, ui } from '@efie/shared-ui';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useRemoveReviewMutation } from './change-review';

interface RemoveReviewButtonProps {
  listingId: number;
  onRemoved: () => void;
}

export function RemoveReviewButton({ listingId, onRemoved }: RemoveReviewButtonProps) {
  const { toast } = useHost();
  const [isAsking, setAsking] = useState(false);
  const [remove, { error, isLoading, reset }] = useRemoveReviewMutation();

  function close() {
    setAsking(false);
    reset();
  }

  async function confirm() {
    if ((await remove({ listing_id: listingId })).error) return;
    // The page cannot take the focus until the dialog has gone.
    flushSync(close);
    toast.success('Review removed');
    onRemoved();
  }

  const choices = (
    <>
      <Button variant="secondary" data-autofocus onClick={close}>
        Keep it
      </Button>
      <Button variant="danger" busy={isLoading} onClick={() => void confirm()}>
        Remove review
      </Button>
    </>
  );

  return (
    <>
      <Button variant="ghost" icon={Trash2} onClick={() => setAsking(true)}>
        Remove
      </Button>
      <Dialog
        open={isAsking}
        onClose={close}
        title="Remove your review?"
        size="small"
        footer={choices}
      >
        <div className={ui.stack4}>
          <p>Its text and rating will be deleted. You can write another later.</p>
          {error && (
            <Alert tone="error">
              {refusalMessage(error, 'Failed to remove your review. Please try again.')}
            </Alert>
          )}
        </div>
      </Dialog>
    </>
  );
}
