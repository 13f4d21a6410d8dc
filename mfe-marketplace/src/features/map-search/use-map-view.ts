import type { Map } from 'leaflet';
import { useEffect, useState } from 'react';
import { corners, ghana } from './map-area';
import type { MapArea, MapOverview } from './types';

const neighbourhoodZoom = 15;

interface MapView {
  area: MapArea;
  zoom: number;
  /** Whether the visitor has left the view in which the search opened. */
  isMoved: boolean;
}

function open(map: Map, { searchedArea, extent }: MapOverview) {
  const framing = searchedArea
    ? {}
    : { padding: [56, 56] as [number, number], maxZoom: neighbourhoodZoom };
  map.fitBounds(corners(searchedArea ?? extent ?? ghana), { ...framing, animate: false });
}

/** Turns the map to each new search, and follows it from there. Nothing until the first is known. */
export function useMapView(map: Map | null, overview: MapOverview | undefined) {
  const [view, setView] = useState<MapView>();

  useEffect(() => {
    if (!map || !overview) return;
    let home: { zoom: number; centre: ReturnType<Map['getCenter']> } | undefined;

    const follow = () => {
      const [bounds, zoom, centre] = [map.getBounds(), map.getZoom(), map.getCenter()];
      home ??= { zoom, centre };
      const pixelsMoved = map.project(centre).distanceTo(map.project(home.centre));
      setView({
        area: {
          west: bounds.getWest(),
          south: bounds.getSouth(),
          east: bounds.getEast(),
          north: bounds.getNorth(),
        },
        zoom,
        isMoved: zoom !== home.zoom || pixelsMoved > 4,
      });
    };

    open(map, overview);
    map.on('moveend', follow).fire('moveend');
    // Leaflet notices when the window changes size, but not when only its frame does.
    const frame = new ResizeObserver(() => map.invalidateSize({ debounceMoveend: true }));
    frame.observe(map.getContainer());
    return () => {
      frame.disconnect();
      map.off('moveend', follow);
    };
  }, [map, overview]);

  return view;
}
