import { distanceOutside, holds, type Place } from '../../places';
import type { Columns, Listing } from '../stored/listing';
import type { Stated } from '../columns/fields';
import { fold } from '../values/text';
import { placeLabels, type PlaceMatcher, type PlaceQuestion } from './places';
import type { Report, Settings } from './plan';

export const addressOf = ({ location, place }: Stated) =>
  [location, place].filter(Boolean).join(', ');

/** Files listings under places, and gathers one question for each place that is in doubt. */
export function createPlaceSettler(
  places: Place[],
  matchPlace: PlaceMatcher,
  { placeAnswers, otherPlaces }: Settings,
) {
  const byId = new Map<number | null, Place>(places.map((place) => [place.id, place]));
  const labels = placeLabels(places);
  const questions = new Map<string, PlaceQuestion>();

  /** Notes the question, and gives the lister's answer so far. */
  function ask(text: string, match: ReturnType<PlaceMatcher>) {
    const question = questions.get(match.key) ?? { ...match, text, rowCount: 0 };
    questions.set(match.key, question);
    question.rowCount += 1;
    const answer = Object.hasOwn(placeAnswers, match.key) ? placeAnswers[match.key] : undefined;
    return answer ?? (match.place ? undefined : otherPlaces);
  }

  /** The row names the same words as before, and a place that the listing's own lies in. */
  function isAsStored({ location, place }: Stated, text: string, columns: Columns) {
    const storedWords = fold(columns.location ?? '');
    if (columns.location && fold(text) === storedWords) return true;
    if (location !== undefined && (!columns.location || fold(location) !== storedWords))
      return false;

    const stored = byId.get(columns.place_id);
    if (!stored || place === undefined) return false;
    const named = matchPlace(place).place;
    return (
      fold(place) === fold(labels.get(stored.id) ?? '') || Boolean(named && holds(named, stored))
    );
  }

  function settlePlace(stated: Stated, { columns }: Listing): Partial<Columns> {
    const { location, place } = stated;
    const text = addressOf(stated);
    if (!text) return {};
    const match = matchPlace(text, stated);

    // An answer given in an earlier import, or a place picked in the editor, stands.
    if (isAsStored(stated, text, columns)) {
      const isSettled = columns.place_id !== null || !match.isDoubtful;
      return isSettled ? {} : { place_id: ask(text, match) ?? null };
    }

    const isPlaceKnown = place !== undefined && matchPlace(place).isWhole;
    const ownWords = isPlaceKnown ? (location ?? columns.location) : text;
    return {
      place_id: (match.isDoubtful ? ask(text, match) : undefined) ?? match.place?.id ?? null,
      location: match.isWhole && location ? null : ownWords && [...ownWords].slice(0, 160).join(''),
    };
  }

  function checkPin({ columns, position }: Listing, { warn }: Report) {
    const place = byId.get(columns.place_id);
    const distance = place && position && distanceOutside(place, position);
    if (distance) warn('location', `The pin is ${distance} km from ${place.label}.`);
  }

  const placeQuestions = () =>
    [...questions.values()].sort((one, other) => other.rowCount - one.rowCount);
  return { settlePlace, checkPin, placeQuestions, labels };
}
