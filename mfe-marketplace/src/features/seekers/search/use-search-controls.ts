import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { searchPath } from '../../../shared/paths';
import { priceFields, readPriceEdits, showPrice, type Prices } from './price-range';
import {
  changedPath,
  contradicts,
  inOrder,
  readingOf,
  without,
  type SearchQuery,
} from '../../../shared/search/search-query';
import type { AppliedFilters } from '../../../shared/search/types';
import { useDraft } from './use-draft';

export type SearchControls = ReturnType<typeof useSearchControls>;

/**
 * The search in the address, and the text typed but not yet applied. The text is kept here so
 * that it outlives the filter sheet.
 */
export function useSearchControls(asked: SearchQuery, applied: AppliedFilters | undefined) {
  const navigate = useNavigate();
  const location = useLocation();
  const query = inOrder(asked);
  const reading = readingOf(query, applied);
  const speltOut = { ...query, ...reading };
  const drafts = {
    search: useDraft(query.search ?? ''),
    minPrice: useDraft(showPrice(speltOut.minPrice)),
    maxPrice: useDraft(showPrice(speltOut.maxPrice)),
    maxCash: useDraft(showPrice(speltOut.maxCash)),
  };
  const [refusal, setRefusal] = useState<{ typed: string; errors: Prices }>();

  const prices = Object.fromEntries(priceFields.map((name) => [name, drafts[name].text]));
  const typed = JSON.stringify(prices);
  const showsMap = query.view === 'map';

  const resetPath = searchPath(showsMap ? { view: 'map' } : {});

  function go(path: string) {
    if (path !== location.pathname + location.search) void navigate(path);
  }

  function change(changes: SearchQuery) {
    // What the old words overruled does not come back when they go.
    if ('search' in changes) go(changedPath(without(query, ...Object.keys(reading)), changes));
    else go(changedPath(contradicts(changes, reading) ? speltOut : query, changes));
  }

  return {
    query,
    /** The query with the filters that its words name as parameters, as the form shows them. */
    speltOut,
    /** The part of the query that decides which listings match. */
    filters: without(query, 'page', 'sort', 'view'),
    /** What a plain form sends along with new words, as `apply` does. */
    keptByWords: without(query, 'search', 'bounds', 'page', ...Object.keys(reading)),
    resetPath,
    showsMap,
    drafts,
    /** The messages last until a price changes. */
    priceErrors: refusal?.typed === typed ? refusal.errors : {},

    /** Changes the address and nothing else. */
    change,

    /** Like `change`, for a chip: the other filters that the words name become parameters. */
    remove: (removal: SearchQuery) => go(changedPath(speltOut, removal)),

    /** Applies what is typed along with `changes`, and names the price it could not, if any. */
    apply(changes: SearchQuery = {}) {
      const ordered = inOrder(prices);
      const { edits, errors } = readPriceEdits(ordered, speltOut);
      priceFields.forEach((name) => drafts[name].edit(ordered[name] ?? ''));
      const search = (changes.search ?? drafts.search.text).trim();
      // New words may name a place far from the map's area.
      const words = search !== (query.search ?? '').trim() && { search, bounds: '' };
      setRefusal({ typed: JSON.stringify(ordered), errors });
      change({ ...words, ...edits, ...without(changes, 'search') });
      return priceFields.find((name) => errors[name]);
    },

    reset() {
      // The new address empties the fields. Back can overtake it, and must then find them filled.
      Object.values(drafts).forEach((draft) => draft.discard());
      go(resetPath);
    },
  };
}
