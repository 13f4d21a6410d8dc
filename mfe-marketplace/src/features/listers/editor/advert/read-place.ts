import { vocabulary } from '../../../../shared/vocabulary';
import { notAPlace, phrasesIn } from '../../import/plan/worded-facts';
import { anyOf } from '../../import/values/words';
import { holds, type Place, type PlaceMatch } from '../../places';
import { withoutFigures } from './read-figures';

const { type, propertyType, furnishing, rooms } = vocabulary;
const known = anyOf(
  ...[type, propertyType, furnishing].flatMap((words) => Object.values<string>(words)),
  's/c, self contained, self contain, call, whatsapp, price, available, half, neg, negotiable, studio, airbnb',
);
const notAName = new RegExp(
  String.raw`(?:\b\w+[ -]?)?(?<![a-z])(?:${anyOf(...Object.values(rooms))})s?\b|\d+ ?(?:x|by) ?\d+|\d[\d,]* ?sq\w*|chamber ?(?:&|n) ?hall|\b(?:${known})s?\b`,
  'gi',
);

const firstPart = (phrase: string) => phrase.replace(/,.*/, '');

/** What may be the place: the words after "at", "@" or "location", and else any that are left over. */
export function placeWordsIn(advert: string) {
  const lines = withoutFigures(advert.replace(notAName, '\n')).replace(/\|/g, '\n');
  const trimmed = (phrase: string) => phrase.replace(/^[^\p{L}]+|[^\p{L}\d]+$/gu, '');
  const named = phrasesIn(lines).map(trimmed).filter(Boolean);
  const loose = lines
    .split(/[\n!:]|(?<!\bSt)\. /)
    .map(trimmed)
    .filter(({ length }) => length > 2 && length < 60)
    .slice(0, 8);
  return { named, loose, all: [...named, ...named.map(firstPart), ...loose] };
}

export function placeAmong(
  { named, loose }: ReturnType<typeof placeWordsIn>,
  matches: Map<string, PlaceMatch | undefined>,
  places: Place[],
) {
  const idOf = (match?: PlaceMatch) => String(match?.placeId ?? '');

  for (const phrase of named) {
    const [whole, part] = [matches.get(phrase), matches.get(firstPart(phrase))];
    if (whole?.isCertain) return { placeId: idOf(whole) };
    // What follows the comma is no place.
    if (part?.isCertain && whole?.suggestions.every((id) => part.suggestions.includes(id)))
      return { placeId: idOf(part) };
  }
  const unknown = named.find((phrase) => !notAPlace.test(phrase) && /^\p{Lu}/u.test(phrase));
  if (unknown) return { placeId: idOf(matches.get(unknown)), location: unknown };

  const found = loose.flatMap(
    (phrase) =>
      places.find(
        ({ id }) => matches.get(phrase)?.isWhole && id === matches.get(phrase)?.placeId,
      ) ?? [],
  );
  const narrowest = found.find((place) => found.every((other) => holds(other, place)));
  return narrowest && { placeId: String(narrowest.id) };
}
