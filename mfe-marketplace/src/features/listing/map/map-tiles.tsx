import { useHost } from '@efie/contract';
import { useState } from 'react';
import { TileLayer, ZoomControl } from 'react-leaflet';
import styles from './listing-map.module.css';

/** Leaflet writes a credit into the page as HTML. */
function escapeHtml(text: string) {
  return Object.assign(document.createElement('span'), { textContent: text }).innerHTML;
}

/** The street map with its zoom buttons, or a note for as long as none of it can be had. */
export function MapTiles() {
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
        <ZoomControl />
      ) : (
        <p role="status" className={styles.note}>
          The street map is not available, so only the pin is shown.
        </p>
      )}
    </>
  );
}
