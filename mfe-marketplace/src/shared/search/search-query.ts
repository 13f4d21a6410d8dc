import { parseCedis } from '@efie/shared-ui';
import { searchPath } from '../paths';
import type { AppliedFilters } from './types';

/** The address's query, which is the whole state of a search. An empty value removes a filter. */
export type SearchQuery = Record<string, string>;

/** Any change but one of page gives other results, so it starts again from the first page. */
export function changedPath(query: SearchQuery, changes: SearchQuery): string {
  const { page, ...filters } = changes;
  return searchPath({ ...query, ...filters, page: page === '1' ? undefined : page });
}

export function without(query: SearchQuery, ...names: string[]): SearchQuery {
  return Object.fromEntries(Object.entries(query).filter(([name]) => !names.includes(name)));
}

/** A minimum above its maximum changes places with it, as it does in the database. */
export function inOrder(query: SearchQuery): SearchQuery {
  const ordered = { ...query };
  for (const range of ['Price', 'Beds', 'Baths']) {
    const [min = '', max = ''] = [query[`min${range}`], query[`max${range}`]];
    if ((parseCedis(min) ?? 0) > (parseCedis(max) ?? Infinity)) {
      Object.assign(ordered, { [`min${range}`]: max, [`max${range}`]: min });
    }
  }
  return ordered;
}

const letters = (text?: string | null) => text?.replace(/\s/g, '');

/** The parameters that the query's words stand for, once the database has read those words. */
export function readingOf(query: SearchQuery, applied?: AppliedFilters): SearchQuery {
  return applied && letters(applied.typed) === letters(query.search) ? applied.reading : {};
}

/** Words win over parameters, so a change to what they say needs them spelt out as parameters. */
export function contradicts(changes: SearchQuery, reading: SearchQuery): boolean {
  return Object.entries(without(changes, 'search')).some(
    ([name, value]) => name in reading && reading[name] !== value,
  );
}
