import { Alert, Button, Checkbox, Dialog, Picture, refusalMessage } from '@efie/shared-ui';
import { useState } from 'react';
import { picturePath } from '../../photos/picture-kinds';
import editor from '../editor.module.css';
import { useSetBearingMutation, type Door, type Room } from './doors-api';
import styles from './room-dialog.module.css';

interface RoomDialogProps {
  listingId: number;
  room: Room;
  rooms: Room[];
  doors: Door[];
  onClose: () => void;
}

/** Only what is moved here is saved, so another person's doors stay as they are. */
export function RoomDialog({ listingId, room, rooms, doors, onClose }: RoomDialogProps) {
  const source = picturePath('panorama', room.previewPath);
  const [moved, setMoved] = useState(new Map<number | undefined, number | null>());
  const [failure, setFailure] = useState<string>();
  const [setBearing, { isLoading }] = useSetBearingMutation();
  const move = (to: number | undefined, yaw: number | null) =>
    setMoved(new Map(moved).set(to, yaw));

  const marks = [
    { to: undefined, label: 'Opening view', yaw: room.startYaw },
    ...rooms
      .filter(({ id }) => id !== room.id)
      .map(({ id, name }) => ({
        to: id,
        label: `Door to ${name}`,
        yaw: doors.find(({ from, to }) => from === room.id && to === id)?.yaw ?? null,
      })),
  ].map((mark) => ({ ...mark, yaw: moved.has(mark.to) ? (moved.get(mark.to) ?? null) : mark.yaw }));

  async function save() {
    for (const [to, yaw] of moved) {
      const { error } = await setBearing({ listingId, from: room.id, to, yaw });
      if (error) return setFailure(refusalMessage(error, 'It could not be saved. Try again.'));
    }
    onClose();
  }

  return (
    <Dialog
      open
      title={room.name}
      onClose={onClose}
      footer={
        <Button busy={isLoading} onClick={() => void save()}>
          Save
        </Button>
      }
    >
      <div className={editor.stack}>
        <div aria-hidden className={styles.room}>
          <Picture src={source} alt="" ratio="2 / 1" />
          {marks.map(
            ({ to, label, yaw }, index) =>
              yaw !== null && (
                <span
                  key={to ?? 'view'}
                  className={styles.mark}
                  data-side={yaw > 0 ? 'left' : 'right'}
                  style={{ left: `${(yaw + 180) / 3.6}%`, paddingTop: `${(index % 6) * 7}%` }}
                >
                  <span>{label}</span>
                </span>
              ),
          )}
        </div>
        {marks.map(({ to, label, yaw }) => (
          <div key={to ?? 'view'}>
            {to === undefined ? (
              <p>{label}: slide it to what visitors should see first</p>
            ) : (
              <Checkbox
                label={label}
                checked={yaw !== null}
                onChange={({ target }) => move(to, target.checked ? 0 : null)}
              />
            )}
            {yaw !== null && (
              <input
                type="range"
                min={-180}
                max={180}
                aria-label={`${label}, in degrees`}
                className={styles.slider}
                value={yaw}
                onChange={({ target }) => move(to, target.valueAsNumber)}
              />
            )}
          </div>
        ))}
        {failure && <Alert tone="error">{failure}</Alert>}
      </div>
    </Dialog>
  );
}
