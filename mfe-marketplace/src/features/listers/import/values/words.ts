import { vocabulary } from '../../../../shared/vocabulary';
import { fold } from './text';

/** The phrases as alternatives in a pattern, the longest first. */
export const anyOf = (...phrases: string[]) =>
  phrases
    .join(', ')
    .split(', ')
    .sort((one, other) => other.length - one.length)
    .join('|');

/** Gives the function that finds the one value that a text names, by the vocabulary's phrases for each. */
export function finderOf<Value extends string>(phrases: Record<Value, string>, counts = /./) {
  const values = new Map(
    Object.entries<string>(phrases).flatMap(([value, list]) =>
      list.split(', ').map((phrase) => [phrase, value as Value]),
    ),
  );
  const pattern = new RegExp(String.raw`\b(?:${anyOf(...values.keys())})\b`, 'g');
  return (text: string) => {
    const found = (fold(text).match(pattern) ?? []).filter((phrase) => counts.test(phrase));
    const named = new Set(found.map((phrase) => values.get(phrase)));
    return named.size === 1 ? [...named][0] : undefined;
  };
}

const { type, furnishing } = vocabulary;

export const dealWords = { 'For Sale': type.buy, 'For Rent': type.rent, 'For Lease': type.lease };

export const furnishingWords = {
  Furnished: furnishing.furnished,
  'Semi-furnished': furnishing['semi-furnished'],
  Unfurnished: furnishing.unfurnished,
};
