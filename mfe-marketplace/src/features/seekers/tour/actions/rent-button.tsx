import { Button, ButtonLink, Dialog } from '@efie/shared-ui';
import { KeyRound } from 'lucide-react';
import { useState } from 'react';
import { appointmentPath } from '../../../../shared/paths';
import { MoveInCost } from '../../listing/details/move-in-cost';
import type { Listing } from '../../../../shared/listing/types';

export function RentButton({ listing }: { listing: Listing }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="accent" icon={KeyRound} onClick={() => setOpen(true)}>
        Rent
      </Button>
      <Dialog
        open={isOpen}
        onClose={() => setOpen(false)}
        title="Rent this property"
        footer={
          <ButtonLink to={appointmentPath({ property: listing.id })}>Book a viewing</ButtonLink>
        }
      >
        <MoveInCost listing={listing} />
      </Dialog>
    </>
  );
}
