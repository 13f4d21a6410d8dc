import { skipToken } from '@reduxjs/toolkit/query/react';
import { latLngBounds, Point } from 'leaflet';
import { useMemo } from 'react';
import { useMap } from '../../../shared/map/use-map';
import { useListingPointQuery } from './map-api';
import { corners, holds, isPoint } from './map-area';
import { MarkerButton } from './marker-button';
import { mergeMarkers } from './merge-markers';
import type { MapMarker } from './types';

const padding = new Point(112, 112);

interface MarkersProps {
  markers: MapMarker[];
  zoom: number;
  highlightedId: number | undefined;
  openId: number | undefined;
  onOpen: (marker: MapMarker, button: HTMLElement) => void;
}

export function Markers({ markers, zoom, highlightedId, openId, onOpen }: MarkersProps) {
  const map = useMap();
  const { currentData: point } = useListingPointQuery(highlightedId ?? skipToken);
  const merged = useMemo(
    () => mergeMarkers(markers, (each) => map.project([each.latitude, each.longitude], zoom)),
    [map, markers, zoom],
  );

  /** A cluster that zooming in cannot part lists its properties instead. */
  function choose(marker: MapMarker, button: HTMLElement) {
    if (isPoint(marker.area) || zoom >= map.getMaxZoom()) return onOpen(marker, button);

    const bounds = latLngBounds(corners(marker.area));
    const fittingZoom = map.getBoundsZoom(bounds, false, padding);
    // The marker is about to go, and the keyboard must not lose its place.
    map.getContainer().focus({ preventScroll: true });
    map.setView(bounds.getCenter(), Math.max(fittingZoom, zoom + 1));
  }

  return merged.map((marker) => (
    <MarkerButton
      key={marker.id}
      marker={marker}
      isHighlighted={marker.id === openId || Boolean(point && holds(marker.area, point))}
      onChoose={(button) => choose(marker, button)}
    />
  ));
}
