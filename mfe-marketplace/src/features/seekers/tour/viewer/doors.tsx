import { DoorOpen } from 'lucide-react';
import { createPortal } from 'react-dom';
import type { TourRoom } from '../types';
import type { OpenRoom } from './open-viewer';
import styles from './panorama.module.css';

interface DoorsProps {
  opened: OpenRoom;
  rooms: TourRoom[];
  onEnter: (id: number) => void;
}

export function Doors({ opened: { viewer, doors }, rooms, onEnter }: DoorsProps) {
  return doors.map(({ door, holder }) => {
    const name = rooms.find(({ id }) => id === door.to)?.name ?? '';
    return createPortal(
      <button
        type="button"
        aria-label={`Go to ${name}`}
        className={styles.door}
        onClick={() => onEnter(door.to)}
        onFocus={({ currentTarget }) => {
          // The keyboard can reach a door that is just out of view.
          if (currentTarget.matches(':focus-visible'))
            viewer.lookAt(door.pitch, door.yaw, undefined, false);
        }}
      >
        <DoorOpen size={18} aria-hidden />
        <span>{name}</span>
      </button>,
      holder,
      door.to,
    );
  });
}
