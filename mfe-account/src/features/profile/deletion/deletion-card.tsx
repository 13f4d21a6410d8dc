import { Button, Dialog } from '@efie/shared-ui';
import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { SettingCard } from '../setting-card';
import type { Leaver } from './deletion-form';
import { DeletionSteps } from './deletion-steps';

export function DeletionCard(leaver: Leaver) {
  const [open, setOpen] = useState(false);
  return (
    <SettingCard
      title="Delete account"
      lead="This cannot be undone. You will see what is kept and what goes before you confirm."
    >
      <Button variant="danger" icon={Trash2} onClick={() => setOpen(true)}>
        Delete my account
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title="Delete your account?">
        <DeletionSteps {...leaver} />
      </Dialog>
    </SettingCard>
  );
}
