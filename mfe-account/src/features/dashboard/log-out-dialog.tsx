import { useHost } from '@efie/contract';
import { Button, Dialog } from '@efie/shared-ui';
import { useTransition } from 'react';

export function LogOutDialog({ open, onClose }: { open: boolean; onClose: () => void }) {
  const { signOut } = useHost().auth;
  const [leaving, startLeaving] = useTransition();
  return (
    <Dialog
      open={open}
      onClose={onClose}
      title="Log Out"
      size="small"
      footer={
        <>
          <Button variant="secondary" data-autofocus onClick={onClose}>
            Cancel
          </Button>
          <Button busy={leaving} onClick={() => startLeaving(signOut)}>
            Log Out
          </Button>
        </>
      }
    >
      <p>Are you sure you want to log out?</p>
    </Dialog>
  );
}
