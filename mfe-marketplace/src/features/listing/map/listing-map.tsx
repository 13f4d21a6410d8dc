import { Browser, icon, type LatLngTuple } from 'leaflet';
import { Marker, Popup, ZoomControl } from 'react-leaflet';
import type { ListingPosition } from '../types';
import { BaseMap } from './base-map';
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
    <BaseMap
      center={point}
      zoom={13}
      scrollWheelZoom={false}
      // On a phone one finger scrolls the page past the map; two move and zoom it.
      dragging={!Browser.mobile}
    >
      <MapTiles note="The street map is not available, so only the pin is shown.">
        <ZoomControl />
      </MapTiles>
      <Marker position={point} icon={marker} alt={label}>
        <Popup>{label}</Popup>
      </Marker>
    </BaseMap>
  );
}
