import { pluralise } from '@efie/shared-ui';
import type { Listing, StoredListing } from '../book/listing';
import { fold } from '../values/text';
import type { PlannedRow } from './plan';
import type { Question } from './questions';

/** The same deal, title and place, with the same rooms or else the same price. */
const likenesses = (['bedrooms', 'price'] as const).map((column) => ({ columns }: Listing) => {
  const { listing_type, title, location, place_id } = columns;
  return JSON.stringify([
    listing_type,
    fold(title),
    fold(location ?? `${place_id}`),
    columns[column],
  ]);
});

/**
 * Pairs rows that would be new with listings that no row is about, in the order of both. It is sure
 * when each pair has a title of the lister's own and nothing else is like either.
 */
export function findLookalikes(rows: PlannedRow[], listings: StoredListing[], hasTitles: boolean) {
  const taken = new Set(rows.map(({ storedId }) => storedId));
  const pairs = new Map<number, StoredListing>();
  let isSure = hasTitles;

  for (const likenessOf of likenesses) {
    const groups = new Map<string, StoredListing[]>();
    for (const stored of listings.filter(({ id }) => !taken.has(id))) {
      const likeness = likenessOf(stored);
      const group = groups.get(likeness) ?? [];
      group.push(stored);
      groups.set(likeness, group);
    }

    for (const { number, outcome, listing } of rows) {
      if (outcome !== 'new' || !listing || pairs.has(number)) continue;
      // Two references are two listings.
      const alike = (groups.get(likenessOf(listing)) ?? []).filter(
        ({ columns }) => !columns.reference || !listing.columns.reference,
      );
      const stored = alike.find(({ id }) => !taken.has(id));
      if (alike.length > (stored ? 1 : 0)) isSure = false;
      if (!stored) continue;
      pairs.set(number, stored);
      taken.add(stored.id);
    }
  }

  const question: Question = {
    key: 'lookalikes',
    label: `${pluralise(pairs.size, 'row')} with the title and place of a listing of yours`,
    hint: 'A column of references would say for certain.',
    answer: isSure ? 'update' : undefined,
    options: [
      { value: 'update', label: 'The same property: update its listing' },
      { value: 'new', label: 'Another property: add a listing' },
    ],
  };
  return { pairs, question };
}
