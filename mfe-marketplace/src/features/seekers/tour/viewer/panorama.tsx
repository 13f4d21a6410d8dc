import { Spinner, useMediaQuery, VisuallyHidden } from '@efie/shared-ui';
import { useId, type KeyboardEvent } from 'react';
import type { TourRoom } from '../types';
import { Doors } from './doors';
import { moveFor, type Move } from './moves';
import styles from './panorama.module.css';
import { RoomError } from './room-error';
import { useViewer } from './use-viewer';
import { ViewControls } from './view-controls';

interface PanoramaProps {
  room: TourRoom;
  rooms: TourRoom[];
  onEnter: (id: number) => void;
  /** The device has WebGL, but not enough of it for this picture. */
  onCannotDraw: () => void;
}

export default function Panorama({ room, rooms, onEnter, onCannotDraw }: PanoramaProps) {
  const { canvas, opened, retry } = useViewer(room, onCannotDraw);
  const prefersStillness = useMediaQuery('(prefers-reduced-motion: reduce)');
  const helpId = useId();

  function move([yaw, pitch, width]: Move, isSudden = false) {
    const viewer = opened?.viewer;
    const milliseconds = isSudden || prefersStillness ? false : 300;
    viewer?.stopMovement();
    viewer?.lookAt(
      viewer.getPitch() + pitch,
      viewer.getYaw() + yaw,
      viewer.getHfov() + width,
      milliseconds,
    );
  }

  function moveByKey(event: KeyboardEvent) {
    const wanted = moveFor(event);
    if (!wanted) return;
    event.preventDefault();
    move(wanted, event.repeat);
  }

  function goThroughDoor(id: number) {
    canvas.current?.focus({ preventScroll: true });
    onEnter(id);
  }

  return (
    <div className={styles.panorama}>
      <div
        ref={canvas}
        role="application"
        aria-label={`360° view of ${room.name}`}
        aria-describedby={helpId}
        aria-busy={!opened && !retry}
        tabIndex={0}
        className={styles.canvas}
        onKeyDown={moveByKey}
      >
        {opened && <Doors opened={opened} rooms={rooms} onEnter={goThroughDoor} />}
      </div>
      {!opened && (
        <div className={styles.cover}>
          {retry ? (
            <RoomError onRetry={retry} />
          ) : (
            <>
              <img src={room.previewUrl} alt="" className={styles.preview} />
              <Spinner label={`Loading ${room.name}`} size={40} />
            </>
          )}
        </div>
      )}
      <p id={helpId} className={styles.help}>
        Drag to look around
        <VisuallyHidden>, or use the arrow keys. Plus and minus zoom.</VisuallyHidden>
      </p>
      {!retry && <ViewControls onMove={move} />}
    </div>
  );
}
