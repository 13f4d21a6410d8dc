import type { LatLngBoundsLiteral } from 'leaflet';
import type { MapArea, MapPoint } from './types';

export const ghana: MapArea = { west: -3.3, south: 4.7, east: 1.2, north: 11.2 };

/** The last decimal place that is written: about a tenth of a metre. */
const step = 1e-6;

export const corners = ({ west, south, east, north }: MapArea): LatLngBoundsLiteral => [
  [south, west],
  [north, east],
];

export const isPoint = ({ west, south, east, north }: MapArea) => west === east && south === north;

export function holds({ west, south, east, north }: MapArea, { latitude, longitude }: MapPoint) {
  return longitude >= west && longitude <= east && latitude >= south && latitude <= north;
}

export function around(first: MapArea, second: MapArea): MapArea {
  return {
    west: Math.min(first.west, second.west),
    south: Math.min(first.south, second.south),
    east: Math.max(first.east, second.east),
    north: Math.max(first.north, second.north),
  };
}

function write({ west, south, east, north }: MapArea, margin: number): string {
  // Never as 1e-7, which is how a number near longitude 0 is written by default.
  const degrees = (value: number) => Math.min(Math.max(value, -180), 180).toFixed(6);
  return [west - margin, south - margin, east + margin, north + margin].map(degrees).join(',');
}

/** A `bounds` filter that loses nothing on the area's edge to rounding. */
export const boundsAround = (area: MapArea) => write(area, step);

/** A `bounds` filter that fits the map it came from, which therefore reopens at the same zoom. */
export const boundsWithin = (area: MapArea) => write(area, -step);
