import { Dialog, Pending } from '@efie/shared-ui';
import type { Booking } from '../types';
import { changeWording } from './change-wording';
import { useOwnFreeSlotsQuery } from './move-booking';
import { MoveForm } from './move-form';

export function MoveDialog({ booking, onClose }: { booking: Booking; onClose: () => void }) {
  const { data: slots, ...query } = useOwnFreeSlotsQuery(undefined, {
    refetchOnMountOrArgChange: true,
  });

  return (
    <Dialog open title={changeWording.move.question} onClose={onClose}>
      {slots && <MoveForm booking={booking} slots={slots} onDone={onClose} />}
      {!slots && <Pending query={query} height="24rem" title="Failed to load your free times" />}
    </Dialog>
  );
}
