import type { LatLngLiteral, Map } from 'leaflet';
import { useEffect, useState } from 'react';
import { corners, ghana } from './map-area';
import { recall, useRemembered } from './map-memory';
import type { MapArea, MapOverview } from './types';

const neighbourhoodZoom = 15;

interface MapView {
  search: string;
  area: MapArea;
  centre: LatLngLiteral;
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

/**
 * Turns the map to each new search, or to where Back finds it, and follows it from there. Nothing
 * until the first is known.
 */
export function useMapView(map: Map | null, overview: MapOverview | undefined, search: string) {
  const [view, setView] = useState<MapView>();
  // Between two searches the entry keeps what it has, which the map has yet to take up.
  useRemembered('mapView', view?.search === search ? view : recall('mapView', search));

  useEffect(() => {
    if (!map || !overview) return;
    open(map, overview);
    const home = { zoom: map.getZoom(), centre: map.getCenter() };
    const earlier = recall('mapView', search);
    if (earlier) map.setView(earlier.centre, earlier.zoom, { animate: false });

    const follow = () => {
      const [bounds, zoom, centre] = [map.getBounds(), map.getZoom(), map.getCenter()];
      const pixelsMoved = map.project(centre).distanceTo(map.project(home.centre));
      setView({
        search,
        centre,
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

    map.on('moveend', follow).fire('moveend');
    // Leaflet notices when the window changes size, but not when only its frame does.
    const frame = new ResizeObserver(() => map.invalidateSize({ debounceMoveend: true }));
    frame.observe(map.getContainer());
    return () => {
      frame.disconnect();
      map.off('moveend', follow);
    };
  }, [map, overview, search]);

  return view;
}
