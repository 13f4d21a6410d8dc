import type { Map } from 'leaflet';
import { useState } from 'react';
import type { SearchQuery } from '../search/search-query';
import type { MapMarker } from './types';

/** The marker whose listings are showing. It belongs to one search, and closes with it. */
export function useOpenMarker(map: Map | null, filters: SearchQuery) {
  const search = JSON.stringify(filters);
  const [chosen, setChosen] = useState<{
    marker: MapMarker;
    button: HTMLElement;
    search: string;
  }>();
  if (chosen && chosen.search !== search) setChosen(undefined);

  return {
    opened: chosen?.marker,
    open: (marker: MapMarker, button: HTMLElement) => setChosen({ marker, button, search }),
    close: () => {
      const opener = chosen?.button.isConnected ? chosen.button : map?.getContainer();
      opener?.focus({ preventScroll: true });
      setChosen(undefined);
    },
  };
}
