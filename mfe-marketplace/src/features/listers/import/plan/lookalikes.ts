import { pluralise } from '@efie/shared-ui';
import type { Columns, Listing, StoredListing } from '../stored/listing';
import { fold } from '../values/text';
import type { PlannedRow } from './plan';
import type { Question } from './questions';

/** What must be the same besides the deal and the place, and whether that alone is convincing. */
const likenesses = [
  { same: ['title', 'bedrooms'], isClose: true },
  { same: ['title', 'price'], isClose: true },
  { same: ['title'], isClose: false },
  { same: ['price', 'bedrooms'], isClose: false },
] as const;

function likenessOf({ columns }: Listing, same: readonly (keyof Columns)[]) {
  const { listing_type, location, place_id } = columns;
  const values = [listing_type, location ?? place_id, ...same.map((name) => columns[name])];
  return values.map((value) => fold(String(value))).join('|');
}

/**
 * Pairs rows that would be new with listings that no row is about, in the order of both. It is sure
 * when each pair is close, has a title of the lister's own, and nothing else is like either.
 */
export function findLookalikes(rows: PlannedRow[], listings: StoredListing[], hasTitles: boolean) {
  const taken = new Set(rows.map(({ storedId }) => storedId));
  const pairs = new Map<number, StoredListing>();
  let isSure = hasTitles;

  for (const { same, isClose } of likenesses) {
    const groups = new Map<string, StoredListing[]>();
    for (const stored of listings.filter(({ id }) => !taken.has(id))) {
      const likeness = likenessOf(stored, same);
      const group = groups.get(likeness) ?? [];
      group.push(stored);
      groups.set(likeness, group);
    }

    for (const { number, outcome, listing } of rows) {
      if (outcome !== 'new' || !listing || pairs.has(number)) continue;
      // Two references are two listings.
      const alike = (groups.get(likenessOf(listing, same)) ?? []).filter(
        ({ columns }) => !columns.reference || !listing.columns.reference,
      );
      const stored = alike.find(({ id }) => !taken.has(id));
      if (alike.length > (stored ? 1 : 0)) isSure = false;
      if (!stored) continue;
      isSure &&= isClose;
      pairs.set(number, stored);
      taken.add(stored.id);
    }
  }

  const question: Question = {
    key: 'lookalikes',
    label: `${pluralise(pairs.size, 'row')} much like a listing of yours in the same place`,
    hint: 'A column of references would say for certain.',
    answer: isSure ? 'update' : undefined,
    options: [
      { value: 'update', label: 'The same property: update its listing' },
      { value: 'new', label: 'Another property: add a listing' },
    ],
  };
  return { pairs, question };
}
