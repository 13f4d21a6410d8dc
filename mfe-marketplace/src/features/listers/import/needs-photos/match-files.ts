import { fold } from '../values/text';

interface Referenced {
  reference: string | null;
}

/** EL-104, el_104 and EL104 are one reference. */
const keyOf = (text: string) => fold(text).replace(/(?<=\d)(?=\p{L})|(?<=\p{L})(?=\d)/gu, ' ');

const byName = (one: { name: string }, other: { name: string }) =>
  keyOf(stem(one.name)).localeCompare(keyOf(stem(other.name)), 'en', { numeric: true });

const stem = (name: string) => name.replace(/\.[a-z]{3,4}$/i, '');

/** Gives each file to the listing with the longest reference that its name starts with. */
export function matchFiles<Listing extends Referenced, Photo extends { name: string }>(
  listings: Listing[],
  files: Photo[],
) {
  const byReference = new Map<string, Listing[]>();
  for (const listing of listings) {
    const key = keyOf(listing.reference ?? '');
    if (key) byReference.set(key, [...(byReference.get(key) ?? []), listing]);
  }

  function listingFor({ name }: Photo) {
    for (const words = fold(stem(name)).split(' '); words.length > 0; words.pop()) {
      const found = byReference.get(keyOf(words.join(' ')));
      // Two references that differ only in punctuation cannot be told apart.
      if (found) return found.length === 1 ? found[0] : undefined;
    }
    return undefined;
  }

  const matched = new Map<Listing, Photo[]>();
  const unmatched: Photo[] = [];
  // In the order of their names, so that the first is the cover.
  for (const file of [...files].sort(byName)) {
    const listing = listingFor(file);
    if (listing) matched.set(listing, [...(matched.get(listing) ?? []), file]);
    else unmatched.push(file);
  }
  return { matched: [...matched].map(([listing, photos]) => ({ listing, photos })), unmatched };
}
