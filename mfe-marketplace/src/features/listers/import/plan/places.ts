import { distance } from 'fastest-levenshtein';
import type { Place } from '../stored/listing';
import type { Position } from '../../fields/listing-fields';
import { fold } from '../values/text';

interface PlaceMatch {
  /** The text, folded. The same key is asked about once. */
  key: string;
  /** As much as is certain, which may be only the city. */
  place?: Place;
  /** The text says no more than the place's own label does. */
  isExact: boolean;
  isDoubtful: boolean;
  suggestions: Place[];
}

export interface PlaceQuestion extends PlaceMatch {
  text: string;
  rowCount: number;
}

/** "Osu, Accra", "Accra" or "Ashanti Region", as the site shows them. */
export function placeLabels(places: Place[]): Map<number, string> {
  const names = new Map(places.map(({ id, name }) => [id, name]));
  return new Map(
    places.map(({ id, kind, name, city_id }) => {
      if (kind === 'region') return [id, `${name} Region`];
      return [id, city_id ? `${name}, ${names.get(city_id)}` : name];
    }),
  );
}

/** What follows such a word is a landmark, and not where the property is. */
export const landmark =
  /\b(?:near|opposite|opp|behind|off|close to|next to|not far from|after|outside|from|(?:way|min\w*|km|drive) to)\b[^,]*/gi;

/** Large towns, which contradict a neighbourhood even when the site's list of places lacks them. */
export const otherTown =
  /\b(?:ho|hohoe|keta|aflao|obuasi|sunyani|techiman|koforidua|nkawkaw|akosombo|winneba|swedru|tarkwa|wa|bolgatanga|bawku|yendi)\b(?! (?:road|rd|street|st|station))/i;

/** A part of an address that is too small to be another town. */
const street =
  /\b(?:street|st|road|rd|avenue|ave|close|lane|crescent|drive)\.?$|^(?:house|hse|plot|no)\b.*\d$/i;

const depth = ({ kind }: Place) => ['region', 'city', 'neighbourhood'].indexOf(kind);
export const holds = (outer: Place, inner: Place) =>
  [inner.id, inner.city_id, inner.region_id].includes(outer.id);

export function createPlaceMatcher(places: Place[]) {
  const phrases = places
    .flatMap((place) => {
      // "Central" and "Western" are ordinary words.
      const needsRegion = place.kind === 'region' && !place.name.includes(' ');
      const names = [...place.spellings, ...(needsRegion ? [] : [place.name])];
      if (place.kind === 'region') names.push(`${place.name} Region`);
      return names.map((name) => ({ place, phrase: fold(name) }));
    })
    .sort((one, other) => other.phrase.length - one.phrase.length);
  const regions = new Map(
    places
      .filter(({ kind }) => kind === 'region')
      .map(({ name }) => [fold(name), `${name} Region`]),
  );

  /** Longest first, so that "Greater Accra" is not also "Accra". */
  function namedIn(text: string) {
    const parts = text.split(',').map((part) => fold(regions.get(fold(part)) ?? part));
    let rest = ` ${parts.join(' ')} `;
    const named = new Set<Place>();
    for (const { place, phrase } of phrases) {
      if (!rest.includes(` ${phrase} `)) continue;
      named.add(place);
      while (rest.includes(` ${phrase} `)) rest = rest.replace(` ${phrase} `, ' | ');
    }
    const deepestFirst = [...named].sort((one, other) => depth(other) - depth(one));
    return { named: deepestFirst, rest: fold(rest.replace(/ (?:ghana|in|at)(?= )/g, '')) };
  }

  const spelledLike = (words: string) =>
    phrases
      .filter(({ phrase }) => Math.abs(phrase.length - words.length) <= 2)
      .filter(({ phrase }) => distance(phrase, words) <= (words.length < 6 ? 1 : 2))
      .map(({ place }) => place);

  /** A city or region that is a whole part of the text, or ends it. "Kumasi Road" is neither. */
  function areaStatedIn(text: string) {
    const stated = text.split(/[,(]| - (?!.*(?:highway|road)$)/i).flatMap((part) => {
      const { named, rest } = namedIn(part);
      const ending = ` ${fold(part).replace(/ ghana$/, '')}`;
      return named.filter(
        ({ kind, name }) =>
          kind !== 'neighbourhood' && (!rest || ending.endsWith(` ${fold(name)}`)),
      );
    });
    return stated.find((inner) => stated.every((outer) => holds(outer, inner)));
  }

  function match(text: string): PlaceMatch {
    const area = text
      .replace(landmark, ' ')
      .split(',')
      .filter((part) => !street.test(part.trim()) || namedIn(part).named.length > 0)
      .join(',');
    const { named, rest } = namedIn(area);
    const mentioned = namedIn(text).named;
    const [deepest] = named;
    // Any other word may make it another place: East Legon Hills, or the Dome that is in Ho.
    const isCertain =
      deepest !== undefined &&
      !rest &&
      !(deepest.kind === 'neighbourhood' && otherTown.test(text)) &&
      named.every((place) => holds(place, deepest)) &&
      mentioned.every((place) => holds(place, deepest) || place.region_id === deepest.region_id);

    const sharedCity = places.find(
      (place) => place.kind === 'city' && deepest && named.every((each) => holds(place, each)),
    );
    const isShared = !rest && named.length > 1;
    return {
      key: fold(text),
      place: isCertain ? deepest : (areaStatedIn(area) ?? (isShared ? sharedCity : undefined)),
      isExact: isCertain && area === text,
      isDoubtful: !isCertain,
      suggestions: isCertain ? [] : [...new Set([...spelledLike(rest), ...mentioned])],
    };
  }

  const matches = new Map<string, PlaceMatch>();
  return (text: string) => {
    const found = matches.get(text) ?? match(text);
    matches.set(text, found);
    return found;
  };
}

export type PlaceMatcher = ReturnType<typeof createPlaceMatcher>;

/** About five kilometres. Ghana is so near the equator that a degree is as wide as it is tall. */
const nearDegrees = 0.045;

const degreesBetween = (place: Place, { latitude, longitude }: Position) =>
  Math.hypot((place.latitude ?? latitude) - latitude, (place.longitude ?? longitude) - longitude);

/** How far a pin is from its neighbourhood or city, in kilometres, when one of them must be wrong. */
export function distanceOutside(place: Place, position: Position) {
  const kilometres = Math.round(degreesBetween(place, position) * 111);
  return kilometres > (place.kind === 'city' ? 60 : 12) ? kilometres : undefined;
}

export function nearestNeighbourhood(places: Place[], position: Position) {
  const away = (place: Place) => degreesBetween(place, position);
  return places
    .filter(
      (place) =>
        place.kind === 'neighbourhood' && place.latitude !== null && away(place) < nearDegrees,
    )
    .sort((one, other) => away(one) - away(other))
    .slice(0, 1);
}
