import type { Place } from '../types';

const fold = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[ɛɔŋ]/g, (letter) => 'eon'.charAt('ɛɔŋ'.indexOf(letter)))
    .replace(/[^\p{Letter}\d]/gu, '');

const namesOf = ({ name, label, spellings }: Place) => [name, label, ...spellings].map(fold);

/** The best first: a whole name, then its start, then any part, then a name within the text. */
export function findPlaces(text: string, places: Place[]) {
  const typed = fold(text);
  if (!typed) return places.filter(({ kind }) => kind === 'city').slice(0, 6);
  const tests = [
    (name: string) => name === typed,
    (name: string) => name.startsWith(typed),
    (name: string) => name.includes(typed),
    (name: string) => typed.startsWith(name),
  ];
  const found = tests.flatMap((test) => places.filter((place) => namesOf(place).some(test)));
  return [...new Set(found)].slice(0, 6);
}

/** The place that the text names, when there is exactly one. */
export function namedPlace(text: string, places: Place[]) {
  const named = places.filter((place) => namesOf(place).includes(fold(text)));
  return named.length === 1 ? named[0] : undefined;
}
