import { useState } from 'react';
import type { TourRoom } from '../types';
import styles from './flat-room.module.css';
import { RoomError } from './room-error';

/** Without WebGL, the whole room as one wide picture that scrolls. */
export function FlatRoom({ room }: { room: TourRoom }) {
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed) return <RoomError onRetry={() => setFailed(false)} />;

  function faceStart({ width, parentElement: strip }: HTMLImageElement) {
    if (strip) strip.scrollLeft = (width * (room.startYaw + 180)) / 360 - strip.clientWidth / 2;
  }

  return (
    <>
      <div role="group" aria-label="Flat view" tabIndex={0} className={styles.strip}>
        <img
          src={room.fullUrl}
          alt={`${room.name}, all the way round`}
          onLoad={({ currentTarget }) => faceStart(currentTarget)}
          onError={() => setFailed(true)}
        />
      </div>
      <p role="status" className={styles.note}>
        This device cannot show the 360° view. Scroll sideways to see the whole room.
      </p>
    </>
  );
}
