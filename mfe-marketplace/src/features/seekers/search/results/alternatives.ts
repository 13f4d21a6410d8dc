import { activeFilters } from '../../../../shared/search/active-filters';
import { radii } from '../../../../shared/search/filter-labels';
import type { SearchQuery } from '../../../../shared/search/search-query';
import type { AppliedFilters } from '../../../../shared/search/types';

export interface Alternative {
  label: string;
  change: SearchQuery;
}

/** The database counts no more than this. */
const mostAlternatives = 12;

const quoted = (label: string) => (label.startsWith('“') ? label : `“${label}”`);

function widerCircle({ radius }: AppliedFilters): Alternative[] {
  const wider = radius && radii.find((kilometres) => kilometres > radius);
  return wider ? [{ label: `Within ${wider} km`, change: { radius: String(wider) } }] : [];
}

/** For words that were read as filters but meant as text, such as the name of an estate. */
function plainWords({ typed, reading }: AppliedFilters, query: SearchQuery): Alternative[] {
  const names = Object.keys(reading);
  if (!typed || names.length === 0) return [];
  const unread = Object.fromEntries(names.map((name) => [name, query[name] ?? '']));
  const search = `"${typed.replace(/["“”]/g, '')}"`;
  return [{ label: 'Listings that mention these words', change: { ...unread, search } }];
}

/** Searches that are one step looser. Each change applies to the query with its words spelt out. */
export function alternativesTo(filters: AppliedFilters, query: SearchQuery): Alternative[] {
  return [
    ...widerCircle(filters),
    ...activeFilters(filters).map(({ label, removal }) => ({
      label: `Drop ${quoted(label)}`,
      change: removal,
    })),
    ...plainWords(filters, query),
  ].slice(0, mostAlternatives);
}

/** For a search so narrow that no one step helps: each of its filters without the others. */
export function singleFiltersOf(filters: AppliedFilters): Alternative[] {
  const active = activeFilters(filters);
  // Of two filters, keeping one is dropping the other, which has been tried.
  if (active.length < 3) return [];
  const names = active.flatMap(({ removal }) => Object.keys(removal));
  return active
    .filter(({ removal }) => !('amenities' in removal))
    .map(({ label, removal }) => ({
      label: `Keep only ${quoted(label)}`,
      change: Object.fromEntries(
        names.filter((name) => !(name in removal)).map((name) => [name, '']),
      ),
    }));
}
