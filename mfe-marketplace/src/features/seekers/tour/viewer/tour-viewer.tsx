import { IconButton, useHydrated } from '@efie/shared-ui';
import { Maximize, Minimize } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { lazyPart } from '../../../../shared/lazy-part';
import type { TourRoom } from '../types';
import { FlatRoom } from './flat-room';
import { hasWebGl } from './has-web-gl';
import { RoomList } from './room-list';
import styles from './tour-viewer.module.css';
import { useFullScreen } from './use-full-screen';

const Panorama = lazyPart({
  load: () => import(/* webpackChunkName: 'panorama' */ './panorama'),
  placeholder: null,
  failure: 'The 360° view could not be loaded',
});

/** The room is in the address, so that a reload or a shared link opens in it. */
export function TourViewer({ rooms }: { rooms: TourRoom[] }) {
  const [query, setQuery] = useSearchParams();
  const isHydrated = useHydrated();
  const [hasFailed, setFailed] = useState(false);
  const hasCanvas = useMemo(() => !isHydrated || hasWebGl(), [isHydrated]);
  const canDraw = hasCanvas && !hasFailed;
  const frame = useRef<HTMLElement>(null);
  const fullScreen = useFullScreen(frame);
  const room = rooms.find(({ id }) => String(id) === query.get('room')) ?? rooms[0];
  if (!room) return null;

  const enter = (id: number) =>
    setQuery({ room: String(id) }, { replace: true, preventScrollReset: true });

  return (
    <section ref={frame} aria-label="360° tour" className={styles.frame}>
      <div className={styles.stage}>
        <h2 aria-live="polite" className={styles.name}>
          {room.name}
        </h2>
        {canDraw ? (
          <Panorama
            room={room}
            rooms={rooms}
            onEnter={enter}
            onCannotDraw={() => setFailed(true)}
          />
        ) : (
          <FlatRoom key={room.id} room={room} />
        )}
        {fullScreen.isPossible && (
          <IconButton
            label={fullScreen.isOn ? 'Leave full screen' : 'Full screen'}
            icon={fullScreen.isOn ? Minimize : Maximize}
            variant="secondary"
            className={styles.fullScreen}
            onClick={fullScreen.toggle}
          />
        )}
      </div>
      {rooms.length > 1 && <RoomList rooms={rooms} currentId={room.id} onEnter={enter} />}
    </section>
  );
}
