import { useHost } from '@efie/contract';
import { useState, type ReactNode } from 'react';
import { TileLayer } from 'react-leaflet';
import styles from './base-map.module.css';

/** Leaflet writes a credit into the page as HTML. */
function escapeHtml(text: string) {
  return Object.assign(document.createElement('span'), { textContent: text }).innerHTML;
}

/** The street map with its children, or the note for as long as none of it can be had. */
export function MapTiles({ note, children }: { note: string; children?: ReactNode }) {
  const { mapTiles } = useHost().config;
  const [tiles, setTiles] = useState<'loading' | 'shown' | 'unreachable'>('loading');

  return (
    <>
      {mapTiles && (
        <TileLayer
          url={mapTiles.url}
          attribution={escapeHtml(mapTiles.attribution)}
          eventHandlers={{
            tileload: () => setTiles('shown'),
            tileerror: () => setTiles((known) => (known === 'shown' ? known : 'unreachable')),
          }}
        />
      )}
      {mapTiles && tiles !== 'unreachable' ? (
        children
      ) : (
        <p role="status" className={styles.note}>
          {note}
        </p>
      )}
    </>
  );
}
