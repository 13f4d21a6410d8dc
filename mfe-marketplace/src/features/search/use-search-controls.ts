import { queryObject } from '@efie/contract';
import { useState } from 'react';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import { searchPath } from '../../shared/paths';
import { readPriceRange, showPrice, type PriceErrors, type PriceField } from './price-range';
import { changedPath, filtersOf, type SearchQuery } from './search-query';
import { useDraft } from './use-draft';

export type SearchControls = ReturnType<typeof useSearchControls>;

/**
 * The search in the address, and the text typed but not yet applied. The text is kept here so
 * that it outlives the filter sheet.
 */
export function useSearchControls() {
  const navigate = useNavigate();
  const location = useLocation();
  const [parameters] = useSearchParams();
  const query = queryObject(parameters);
  const drafts = {
    search: useDraft(query.search ?? ''),
    minPrice: useDraft(showPrice(query.minPrice)),
    maxPrice: useDraft(showPrice(query.maxPrice)),
  };
  const [refusal, setRefusal] = useState<{ typed: string; errors: PriceErrors }>();

  const prices = { minPrice: drafts.minPrice.text, maxPrice: drafts.maxPrice.text };
  const typed = JSON.stringify(prices);

  function go(path: string) {
    if (path !== location.pathname + location.search) void navigate(path);
  }

  return {
    query,
    filters: filtersOf(query),
    showsMap: query.view === 'map',
    drafts,
    /** The messages last until either price changes. */
    priceErrors: refusal?.typed === typed ? refusal.errors : {},

    /** Changes the address and nothing else. */
    change: (changes: SearchQuery) => go(changedPath(query, changes)),

    /** Applies what is typed along with `changes`, and names the price it could not, if any. */
    apply(changes: SearchQuery = {}): PriceField | undefined {
      const { range, errors } = readPriceRange(prices);
      setRefusal({ typed, errors });
      go(changedPath(query, { search: drafts.search.text.trim(), ...range, ...changes }));
      if (!range) return errors.minPrice ? 'minPrice' : 'maxPrice';
    },

    reset() {
      Object.values(drafts).forEach((draft) => draft.edit(''));
      go(searchPath());
    },
  };
}
