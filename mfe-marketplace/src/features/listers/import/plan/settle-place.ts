import type { Columns, Listing, Place } from '../stored/listing';
import type { Stated } from '../columns/fields';
import { fold } from '../values/text';
import {
  createPlaceMatcher,
  distanceOutside,
  holds,
  nearestNeighbourhood,
  placeLabels,
} from './places';
import type { PlaceQuestion } from './places';
import type { Report, Settings } from './plan';

/** Files listings under places, and gathers one question for each place that is in doubt. */
export function createPlaceSettler(places: Place[], { placeAnswers, otherPlaces }: Settings) {
  const matchPlace = createPlaceMatcher(places);
  const labels = placeLabels(places);
  const questions = new Map<string, PlaceQuestion>();

  /** Notes the question, and gives the lister's answer so far. */
  function ask(text: string, { position }: Listing) {
    const match = matchPlace(text);
    let question = questions.get(match.key);
    if (!question) {
      const nearest = position ? nearestNeighbourhood(places, position) : [];
      const suggestions = [...new Set([...match.suggestions, ...nearest])];
      question = { ...match, text, suggestions, rowCount: 0 };
      questions.set(match.key, question);
    }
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

    const stored = places.find(({ id }) => id === columns.place_id);
    if (!stored || place === undefined) return false;
    const named = matchPlace(place).place;
    return (
      fold(place) === fold(labels.get(stored.id) ?? '') || Boolean(named && holds(named, stored))
    );
  }

  function settlePlace(stated: Stated, listing: Listing): Partial<Columns> {
    const { location, place } = stated;
    const text = [location, place].filter(Boolean).join(', ');
    if (!text) return {};
    const { columns } = listing;
    const match = matchPlace(text);

    // An answer given in an earlier import, or a place picked in the editor, stands.
    if (isAsStored(stated, text, columns)) {
      const isSettled = columns.place_id !== null || !match.isDoubtful;
      return isSettled ? {} : { place_id: ask(text, listing) ?? null };
    }

    const isPlaceKnown = place !== undefined && matchPlace(place).isExact;
    const ownWords = isPlaceKnown ? (location ?? columns.location) : text;
    return {
      place_id: (match.isDoubtful ? ask(text, listing) : undefined) ?? match.place?.id ?? null,
      location: match.isExact && location ? null : ownWords && [...ownWords].slice(0, 160).join(''),
    };
  }

  function checkPin({ columns, position }: Listing, { warn }: Report) {
    const place = places.find(({ id }) => id === columns.place_id);
    const distance = place && position && distanceOutside(place, position);
    if (distance) warn('location', `The pin is ${distance} km from ${labels.get(place.id)}.`);
  }

  const placeQuestions = () =>
    [...questions.values()].sort((one, other) => other.rowCount - one.rowCount);
  return { settlePlace, checkPin, matchPlace, placeQuestions, labels };
}
