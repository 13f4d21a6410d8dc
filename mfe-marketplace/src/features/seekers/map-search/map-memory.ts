import type { LatLngLiteral } from 'leaflet';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import type { MapMarker } from './types';

/** Each part names the search that it belongs to. */
interface MapMemory {
  mapView?: { search: string; centre: LatLngLiteral; zoom: number };
  mapCard?: { search: string; marker: MapMarker; page: number };
}

/** What the map showed when the visitor was last at this entry of the history. */
export function recall<Name extends keyof MapMemory>(name: Name, search: string): MapMemory[Name] {
  const part = (history.state as MapMemory | null)?.[name];
  return part?.search === search ? part : undefined;
}

/** Keeps a part with the history entry. Not through the router, to which each move would be a visit. */
export function useRemembered<Name extends keyof MapMemory>(name: Name, part: MapMemory[Name]) {
  const { key } = useLocation();
  useEffect(() => {
    try {
      history.replaceState({ ...history.state, [name]: part }, '');
    } catch {
      // Safari limits how often a page may do this, and the next move makes up for it.
    }
  }, [name, part, key]);
}
