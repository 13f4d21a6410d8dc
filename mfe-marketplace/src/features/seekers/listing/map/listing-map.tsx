import { Browser, marker } from 'leaflet';
import { useMemo } from 'react';
import type { ListingPosition } from '../../../../shared/listing/types';
import { BaseMap } from '../../../../shared/map/base-map';
import { escapeHtml } from '../../../../shared/map/map-html';
import { MapTiles } from '../../../../shared/map/map-tiles';
import { pinIcon } from '../../../../shared/map/pin-icon';
import { useOnMap } from '../../../../shared/map/use-map';
import { ZoomControl } from '../../../../shared/map/zoom-control';

export interface ListingMapProps {
  position: Pick<ListingPosition, 'latitude' | 'longitude'>;
  zoom?: number;
  label: string;
}

function Pin({ position: { latitude, longitude }, label }: ListingMapProps) {
  const pin = useMemo(
    () => marker([latitude, longitude], { icon: pinIcon, alt: label }).bindPopup(escapeHtml(label)),
    [latitude, longitude, label],
  );
  useOnMap(pin);
  return null;
}

export default function ListingMap({ position, label, zoom = 13 }: ListingMapProps) {
  return (
    <BaseMap
      center={[position.latitude, position.longitude]}
      zoom={zoom}
      scrollWheelZoom={false}
      // On a phone one finger scrolls the page past the map; two move and zoom it.
      dragging={!Browser.mobile}
    >
      <MapTiles note="The street map is not available, so only the pin is shown.">
        <ZoomControl />
      </MapTiles>
      <Pin position={position} label={label} />
    </BaseMap>
  );
}
