import type { TourRoom } from '../types';
import styles from './room-list.module.css';

interface RoomListProps {
  rooms: TourRoom[];
  currentId: number;
  onEnter: (id: number) => void;
}

export function RoomList({ rooms, currentId, onEnter }: RoomListProps) {
  return (
    <ul aria-label="Rooms" className={styles.list}>
      {rooms.map(({ id, name, previewUrl }) => (
        <li key={id}>
          <button
            type="button"
            aria-current={id === currentId}
            className={styles.room}
            onClick={() => onEnter(id)}
          >
            <span className={styles.picture}>
              <img src={previewUrl} alt="" />
            </span>
            <span className={styles.name}>{name}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
