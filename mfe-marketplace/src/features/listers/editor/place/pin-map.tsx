import { marker, type LatLng, type LatLngTuple, type LeafletEventHandlerFnMap } from 'leaflet';
import { useEffect, useMemo } from 'react';
import { BaseMap } from '../../../../shared/map/base-map';
import { MapTiles } from '../../../../shared/map/map-tiles';
import { pinIcon } from '../../../../shared/map/pin-icon';
import { useMap, useOnMap } from '../../../../shared/map/use-map';
import { ZoomControl } from '../../../../shared/map/zoom-control';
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
  const map = useMap();
  const { latitude, longitude } = pin ?? {};
  const shown = useMemo(() => {
    if (latitude === undefined || longitude === undefined) return;
    const options = { icon: pinIcon, alt: 'The property', draggable: true, keyboard: false };
    return marker([latitude, longitude], options);
  }, [latitude, longitude]);
  useOnMap(shown);

  useEffect(() => {
    const onMap: LeafletEventHandlerFnMap = {
      click: ({ latlng }) => onPin(latlng),
      keydown({ originalEvent: { key, target } }) {
        if (key === 'Enter' && target === map.getContainer()) onPin(map.getCenter());
      },
    };
    const onMarker = { dragend: () => shown && onPin(shown.getLatLng()) };
    map.on(onMap);
    shown?.on(onMarker);
    return () => {
      map.off(onMap);
      shown?.off(onMarker);
    };
  }, [map, shown, onPin]);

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

  return null;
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
