import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { TourRoom } from '../types';
import { openViewer, type OpenRoom } from './open-viewer';
import styles from './panorama.module.css';

/** Shows the room in the element that is given `canvas`. */
export function useViewer(room: TourRoom, onCannotDraw: () => void) {
  const url = room.fullUrl;
  const canvas = useRef<HTMLDivElement>(null);
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<OpenRoom | 'failed'>();
  const onError = useEffectEvent(onCannotDraw);

  useEffect(() => {
    let close: (() => void) | undefined;
    // Pannellum throws on a failed download and hangs on a damaged file, so it gets a cached one.
    const picture = Object.assign(new Image(), { crossOrigin: 'anonymous', src: url });
    picture.onerror = () => setOutcome('failed');
    picture.onload = () => {
      if (!canvas.current) return;
      const options = { room, url, doorClass: styles.doorHolder, onOpen: setOutcome };
      close = openViewer(canvas.current, { ...options, onError: () => onError() });
    };
    return () => {
      picture.onload = picture.onerror = null;
      close?.();
      setOutcome(undefined);
    };
  }, [room, url, attempt]);

  return {
    canvas,
    opened: outcome === 'failed' ? undefined : outcome,
    retry: outcome === 'failed' ? () => setAttempt(attempt + 1) : undefined,
  };
}
