import { useState } from 'react';
import type { OwnListing, Selection } from './types';

export const selectionOf = (listings: OwnListing[]): Selection =>
  Object.fromEntries(listings.map(({ id, status }) => [id, status]));

/** Outlasts paging but not a new `scope`, so nothing is changed that the filter would not show. */
export function useSelection(scope: string, shown: OwnListing[]) {
  const [kept, setKept] = useState<{ scope: string; selection: Selection }>({
    scope,
    selection: {},
  });
  if (kept.scope !== scope) setKept({ scope, selection: {} });

  // A row on show has the status that the lister now sees.
  const selection = {
    ...kept.selection,
    ...selectionOf(shown.filter(({ id }) => id in kept.selection)),
  };
  const replace = (next: Selection) => setKept({ scope, selection: next });

  function toggle(listings: OwnListing[], isSelected: boolean) {
    const toggled = selectionOf(listings);
    const others = Object.entries(selection).filter(([id]) => !(id in toggled));
    replace({ ...Object.fromEntries(others), ...(isSelected && toggled) });
  }

  return { selection, replace, toggle };
}
