import { useHost } from '@efie/contract';
import { tileLayer } from 'leaflet';
import { useMemo, useState, type ReactNode } from 'react';
import styles from './base-map.module.css';
import { creditHtml } from './map-html';
import { useOnMap } from './use-map';

/** The street map with its children, or the note for as long as none of it can be had. */
export function MapTiles({ note, children }: { note: string; children?: ReactNode }) {
  const { mapTiles } = useHost().config;
  const [tiles, setTiles] = useState<'loading' | 'shown' | 'unreachable'>('loading');
  const layer = useMemo(
    () =>
      mapTiles &&
      tileLayer(mapTiles.url, { attribution: creditHtml(mapTiles.attribution) }).on({
        tileload: () => setTiles('shown'),
        tileerror: () => setTiles((known) => (known === 'shown' ? known : 'unreachable')),
      }),
    [mapTiles],
  );
  useOnMap(layer);

  if (layer && tiles !== 'unreachable') return children;
  return (
    <p role="status" className={styles.note}>
      {note}
    </p>
  );
}
