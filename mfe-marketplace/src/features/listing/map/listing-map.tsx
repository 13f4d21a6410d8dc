import { Browser, type LatLngTuple } from 'leaflet';
import { Marker, Popup, ZoomControl } from 'react-leaflet';
import type { ListingPosition } from '../types';
import { BaseMap } from './base-map';
import { MapTiles } from './map-tiles';
import { pinIcon } from './pin-icon';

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
      <Marker position={point} icon={pinIcon} alt={label}>
        <Popup>{label}</Popup>
      </Marker>
    </BaseMap>
  );
}
