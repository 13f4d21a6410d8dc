import { around } from './map-area';
import { markerWording } from './marker-wording';
import type { MapMarker, MapPoint } from './types';

type ToPixels = (point: MapPoint) => { x: number; y: number };

const height = 46;
const widthOf = (marker: MapMarker) => Math.max(markerWording(marker).text.length * 7.5 + 20, 46);

function join(first: MapMarker, second: MapMarker): MapMarker {
  const count = first.count + second.count;
  const middle = (axis: keyof MapPoint) =>
    (first[axis] * first.count + second[axis] * second.count) / count;
  return {
    id: Math.min(first.id, second.id),
    count,
    isEstimate: first.isEstimate || second.isEstimate,
    latitude: middle('latitude'),
    longitude: middle('longitude'),
    area: around(first.area, second.area),
    listing: null,
  };
}

/** Joins markers from neighbouring cells until none covers another, and puts them in reading order. */
export function mergeMarkers(markers: MapMarker[], toPixels: ToPixels): MapMarker[] {
  const placed: { marker: MapMarker; x: number; y: number }[] = [];

  function place(marker: MapMarker) {
    const { x, y } = toPixels(marker);
    const covered = placed.find(
      (other) =>
        Math.abs(other.y - y) < height &&
        Math.abs(other.x - x) < (widthOf(marker) + widthOf(other.marker)) / 2,
    );
    if (!covered) {
      placed.push({ marker, x, y });
      return;
    }
    placed.splice(placed.indexOf(covered), 1);
    place(join(covered.marker, marker));
  }

  markers.forEach(place);
  return placed.sort((a, b) => a.y - b.y || a.x - b.x).map(({ marker }) => marker);
}
