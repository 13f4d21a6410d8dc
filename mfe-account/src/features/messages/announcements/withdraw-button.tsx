import { useHost } from '@efie/contract';
import { Alert, Button, Dialog, IconButton, refusalMessage } from '@efie/shared-ui';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Announcement } from '../types';
import { useWithdrawAnnouncementMutation } from './announcement-api';

export function WithdrawButton({ announcement: { id, title } }: { announcement: Announcement }) {
  const { toast } = useHost();
  const [isAsking, setAsking] = useState(false);
  const [withdrawAnnouncement, { error, isLoading, reset }] = useWithdrawAnnouncementMutation();

  function close() {
    setAsking(false);
    reset();
  }

  async function withdraw() {
    if ((await withdrawAnnouncement({ announcement: id })).error) return;
    close();
    toast.success('Announcement withdrawn');
  }

  const choices = (
    <>
      <Button variant="secondary" data-autofocus onClick={close}>
        Keep it
      </Button>
      <Button variant="danger" busy={isLoading} onClick={() => void withdraw()}>
        Withdraw
      </Button>
    </>
  );

  return (
    <>
      <IconButton label={`Withdraw ${title}`} icon={Trash2} onClick={() => setAsking(true)} />
      <Dialog open={isAsking} onClose={close} title="Withdraw it?" size="small" footer={choices}>
        {error ? (
          <Alert tone="error" title="Failed to withdraw the announcement">
            {refusalMessage(error, 'Please try again.')}
          </Alert>
        ) : (
          <p>
            <strong>{title}</strong> will be deleted for everyone. This cannot be undone.
          </p>
        )}
      </Dialog>
    </>
  );
}
