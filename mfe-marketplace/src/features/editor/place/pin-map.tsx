import type { LatLng, LatLngTuple, Marker as LeafletMarker } from 'leaflet';
import { useEffect } from 'react';
import { Marker, useMapEvents, ZoomControl } from 'react-leaflet';
import { BaseMap } from '../../listing/map/base-map';
import { MapTiles } from '../../listing/map/map-tiles';
import { pinIcon } from '../../listing/map/pin-icon';
import type { Place } from '../types';
import { ghana, type Point } from '../values/parsers';

interface PinMapProps {
  pin: Point | undefined;
  place: Place | undefined;
  onPin: (point: LatLng) => void;
}

const wholeCountry: LatLngTuple[] = [
  [ghana.south, ghana.west],
  [ghana.north, ghana.east],
];

const zoomFor: Record<string, number> = { region: 9, city: 13, neighbourhood: 15 };
const streetZoom = 16;

function Pin({ pin, place, onPin }: PinMapProps) {
  const map = useMapEvents({
    click: ({ latlng }) => onPin(latlng),
    keydown({ originalEvent: { key, target } }) {
      if (key === 'Enter' && target === map.getContainer()) onPin(map.getCenter());
    },
  });
  const { latitude, longitude } = pin ?? {};

  useEffect(() => {
    if (place && place.latitude !== null && place.longitude !== null) {
      map.setView([place.latitude, place.longitude], zoomFor[place.kind], { animate: false });
    }
  }, [map, place]);

  // A pin that was typed, detected or stored may be out of sight, or one dot on the whole country.
  useEffect(() => {
    if (latitude === undefined || longitude === undefined) return;
    if (map.getZoom() >= 13 && map.getBounds().contains([latitude, longitude])) return;
    map.setView([latitude, longitude], streetZoom, { animate: false });
  }, [map, latitude, longitude]);

  return (
    pin && (
      <Marker
        position={[pin.latitude, pin.longitude]}
        icon={pinIcon}
        alt="The property"
        draggable
        keyboard={false}
        eventHandlers={{ dragend: ({ target }) => onPin((target as LeafletMarker).getLatLng()) }}
      />
    )
  );
}

export default function PinMap(props: PinMapProps) {
  return (
    <BaseMap bounds={wholeCountry} minZoom={6} scrollWheelZoom={false}>
      <MapTiles note="The street map is not available. Use your location, or enter coordinates.">
        <ZoomControl />
      </MapTiles>
      <Pin {...props} />
    </BaseMap>
  );
}
