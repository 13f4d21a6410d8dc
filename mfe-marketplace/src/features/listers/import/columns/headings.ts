import type { Cell } from '../sheet/sheet';
import { fold } from '../values/text';
import { fieldNames, fields, type FieldName } from './fields';

interface Candidate {
  field: FieldName;
  /** Lower is surer. */
  rank: number;
}

const keyOf = (heading: string) => fold(heading).replaceAll(' ', '');

const candidates = new Map<string, Candidate[]>();
for (const field of fieldNames) {
  [fields[field].label, ...(fields[field].headings?.split(', ') ?? [])].forEach((heading, rank) => {
    candidates.set(keyOf(heading), [...(candidates.get(keyOf(heading)) ?? []), { field, rank }]);
  });
}

const qualifiers =
  /\b(?:no of|number of|num|property|listing|total|in|gh[sc]?|cedis|usd|gbp|eur|sq ?(?:m|ft)|m2|acres|(?:per )?(?:month|year|annum)(?:s|ly)?|annual|percent(?:age)?|pct|still|current(?:ly)?|new|reduced|revised|discounted|of rent|p ?[am]|us|dollars|thousands|millions|000s?)\b/g;

/** The fields that a heading may name, whatever its case, spacing and units. */
export function candidatesFor(heading: string): Candidate[] {
  if (heading.length > 80) return [];
  const name = heading.replace(/[([].*?[)\]]/g, ' ');
  const words = fold(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
  const bare = keyOf(words.replace(qualifiers, ' '));
  return candidates.get(keyOf(name)) ?? candidates.get(bare) ?? [];
}

export function countHeadings(cells: Cell[]): number {
  return new Set(cells.flatMap((cell) => candidatesFor(String(cell))[0]?.field ?? [])).size;
}
