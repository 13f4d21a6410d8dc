import { storableText } from '@efie/shared-ui';
import { decimalWithin } from '../decimal';

export const placeKinds = {
  neighbourhood: 'Neighbourhood',
  city: 'City or town',
  region: 'Region',
};

export type PlaceKind = keyof typeof placeKinds;

export interface PlaceValues {
  kind: PlaceKind;
  name: string;
  regionId: string;
  cityId: string;
  spellings: string;
  position: string;
}

/** "5.556, -0.182", as a map copies it. Undefined unless it is in Ghana. */
function parsePosition(text: string) {
  const [north = '', east = '', ...rest] = text.trim().split(/[\s,]+/);
  const latitude = decimalWithin(north, 4.5, 11.5);
  const longitude = decimalWithin(east, -3.5, 1.5);
  if (latitude === undefined || longitude === undefined || rest.length > 0) return undefined;
  return { latitude, longitude };
}

export function placeProblems({ kind, name, regionId, cityId, position }: PlaceValues) {
  const problems: Partial<Record<keyof PlaceValues, string>> = {};
  if (!storableText(name)) problems.name = 'Please enter a name';
  if (kind === 'neighbourhood' && !cityId) problems.cityId = 'Please choose a city';
  if (kind !== 'region' && !regionId) problems.regionId = 'Please choose a region';
  if (position.trim() && !parsePosition(position)) {
    problems.position = 'Enter a latitude and a longitude in Ghana, such as 5.556, -0.182';
  }
  return problems;
}

export const placeFields = ({ kind, name, regionId, cityId, ...typed }: PlaceValues) => ({
  kind,
  name: storableText(name),
  region_id: kind === 'region' ? null : Number(regionId),
  city_id: kind === 'neighbourhood' ? Number(cityId) : null,
  spellings: typed.spellings
    .split(/[\n,;]/)
    .map(storableText)
    .filter(Boolean),
  ...parsePosition(typed.position),
});
