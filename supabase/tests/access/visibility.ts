import { everyone, type Caller } from './callers';
import type { Entry } from './entries';
import { draft, hidden, listing } from './world';

interface Visibility {
  when: string;
  listing: typeof listing;
  readers: Caller[];
  /** For what needs a public listing: these callers if it is one, and otherwise nobody. */
  ifPublic: (callers: Caller[]) => Caller[];
}

const visibilities: Visibility[] = [
  { when: 'public', listing, readers: everyone, ifPublic: (callers) => callers },
  { when: 'a draft', listing: draft, readers: ['owner', 'admin'], ifPublic: () => [] },
  { when: 'hidden', listing: hidden, readers: ['owner', 'admin'], ifPublic: () => [] },
];

/** Repeats entries for the owner's public, draft and hidden listings. */
export const forEachListing = (entriesFor: (visibility: Visibility) => Entry[]) =>
  visibilities.flatMap((visibility) =>
    entriesFor(visibility).map((entry) => ({ ...entry, when: visibility.when })),
  );
