export interface Place {
  id: number;
  kind: 'region' | 'city' | 'neighbourhood';
  name: string;
  /** Such as "East Legon, Accra". */
  label: string;
  /** Those that it is, or lies in. */
  cityId: number | null;
  regionId: number;
  latitude: number | null;
  longitude: number | null;
}

export type Address = { text: string; latitude?: number; longitude?: number };

/** What `match_places` makes of an address. */
export interface PlaceMatch {
  /** As much as is certain, which may be only the town. */
  placeId: number | null;
  isCertain: boolean;
  /** The text says no more than the place's own label does. */
  isWhole: boolean;
  suggestions: number[];
}

export const holds = (outer: Place, inner: Place) =>
  [inner.id, inner.cityId, inner.regionId].includes(outer.id);

const furthestKilometres = { neighbourhood: 12, city: 60, region: Infinity };

/** How far a pin is from its place, in kilometres, when one of them must be wrong. */
export function distanceOutside(place: Place, pin: { latitude: number; longitude: number }) {
  if (place.latitude === null || place.longitude === null) return undefined;
  const degrees = Math.hypot(place.latitude - pin.latitude, place.longitude - pin.longitude);
  const kilometres = Math.round(degrees * 111);
  return kilometres > furthestKilometres[place.kind] ? kilometres : undefined;
}
