import { Dialog, ErrorState, Skeleton } from '@efie/shared-ui';
import type { Booking } from '../types';
import { changeWording } from './change-wording';
import { useOwnFreeSlotsQuery } from './move-booking';
import { MoveForm } from './move-form';

export function MoveDialog({ booking, onClose }: { booking: Booking; onClose: () => void }) {
  const {
    data: slots,
    isError,
    refetch,
  } = useOwnFreeSlotsQuery(undefined, { refetchOnMountOrArgChange: true });

  return (
    <Dialog open title={changeWording.move.question} onClose={onClose}>
      {slots && <MoveForm booking={booking} slots={slots} onDone={onClose} />}
      {!slots &&
        (isError ? (
          <ErrorState headingLevel={3} title="Failed to load your free times" onRetry={refetch} />
        ) : (
          <Skeleton height="24rem" />
        ))}
    </Dialog>
  );
}
