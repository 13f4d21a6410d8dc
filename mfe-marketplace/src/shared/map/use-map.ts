import type { Control, Layer, Map } from 'leaflet';
import { createContext, use, useEffect } from 'react';

export const MapContext = createContext<Map | null>(null);

export function useMap(): Map {
  const map = use(MapContext);
  if (!map) throw new Error('A part of a map must be inside BaseMap.');
  return map;
}

/** Keeps a layer or a control on the map for as long as the component is shown. */
export function useOnMap(part: Layer | Control | null | undefined) {
  const map = useMap();
  useEffect(() => {
    part?.addTo(map);
    return () => void part?.remove();
  }, [map, part]);
}
