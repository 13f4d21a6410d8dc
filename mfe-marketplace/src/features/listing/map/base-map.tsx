import 'leaflet/dist/leaflet.css';
import type { ComponentProps } from 'react';
import { AttributionControl, MapContainer } from 'react-leaflet';
import styles from './base-map.module.css';

/** A map in the site's look, which fills its parent. */
export function BaseMap({ children, ...options }: ComponentProps<typeof MapContainer>) {
  return (
    <MapContainer
      attributionControl={false}
      zoomControl={false}
      className={styles.map}
      {...options}
    >
      <AttributionControl prefix={false} />
      {children}
    </MapContainer>
  );
}
