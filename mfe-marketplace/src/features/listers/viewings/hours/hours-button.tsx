import { Button, Dialog, Pending } from '@efie/shared-ui';
import { Clock } from 'lucide-react';
import { useState } from 'react';
import { useViewingHoursQuery } from './hours-api';
import { HoursForm } from './hours-form';

function Hours({ onDone }: { onDone: () => void }) {
  const { data, ...query } = useViewingHoursQuery(undefined);
  if (data) return <HoursForm hours={data} onDone={onDone} />;
  return <Pending query={query} height="28rem" title="Failed to load viewing hours" />;
}

export function HoursButton() {
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  return (
    <>
      <Button variant="secondary" size="small" icon={Clock} onClick={() => setIsOpen(true)}>
        Viewing hours
      </Button>
      <Dialog open={isOpen} title="Viewing hours" onClose={close}>
        <Hours onDone={close} />
      </Dialog>
    </>
  );
}
