import { Browser, icon, type LatLngTuple } from 'leaflet';
import 'leaflet/dist/leaflet.css';
import { AttributionControl, MapContainer, Marker, Popup } from 'react-leaflet';
import type { ListingPosition } from '../types';
import styles from './listing-map.module.css';
import { MapTiles } from './map-tiles';
import markerUrl from './marker.svg';

const marker = icon({
  iconUrl: markerUrl,
  iconSize: [44, 52],
  iconAnchor: [22, 50],
  popupAnchor: [0, -44],
});

interface ListingMapProps {
  position: ListingPosition;
  label: string;
}

export default function ListingMap({ position, label }: ListingMapProps) {
  const point: LatLngTuple = [position.latitude, position.longitude];
  return (
    <MapContainer
      center={point}
      zoom={13}
      scrollWheelZoom={false}
      // On a phone one finger scrolls the page past the map; two move and zoom it.
      dragging={!Browser.mobile}
      attributionControl={false}
      zoomControl={false}
      className={styles.map}
    >
      <AttributionControl prefix={false} />
      <MapTiles />
      <Marker position={point} icon={marker} alt={label}>
        <Popup>{label}</Popup>
      </Marker>
    </MapContainer>
  );
}
