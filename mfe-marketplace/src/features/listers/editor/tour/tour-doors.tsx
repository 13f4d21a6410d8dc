import { Button, ButtonLink, ui } from '@efie/shared-ui';
import { DoorOpen, Rotate3d } from 'lucide-react';
import { useState } from 'react';
import { tourPath } from '../../../../shared/paths';
import { useTourPlanQuery } from './doors-api';
import { RoomDialog } from './room-dialog';

export function TourDoors({ listingId }: { listingId: number }) {
  const { currentData: plan } = useTourPlanQuery(listingId, { refetchOnMountOrArgChange: true });
  const [roomId, setRoomId] = useState<number>();
  const room = plan?.rooms.find(({ id }) => id === roomId);
  if (!plan?.rooms.length) return null;

  return (
    <div role="group" aria-label="Views and doors" className={ui.row2}>
      {plan.rooms.map(({ id, name }) => (
        <Button
          key={id}
          variant="secondary"
          size="small"
          icon={DoorOpen}
          onClick={() => setRoomId(id)}
        >
          Set up {name}
        </Button>
      ))}
      <ButtonLink to={tourPath(listingId)} variant="ghost" size="small" icon={Rotate3d}>
        Try the tour
      </ButtonLink>
      {room && (
        <RoomDialog
          listingId={listingId}
          room={room}
          {...plan}
          onClose={() => setRoomId(undefined)}
        />
      )}
    </div>
  );
}
