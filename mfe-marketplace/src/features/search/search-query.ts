import { formatMoney } from '@efie/shared-ui';
import { searchPath } from '../../shared/paths';
import type { AppliedFilters, SearchType } from './types';

/** The address's query, which is the whole state of a search. An empty value removes a filter. */
export type SearchQuery = Record<string, string>;

export const typeLabels: Record<SearchType, string> = {
  buy: 'For Sale',
  rent: 'For Rent',
  lease: 'For Lease',
  land: 'Land',
};

/** Any change but one of page gives other results, so it starts again from the first page. */
export function changedPath(query: SearchQuery, changes: SearchQuery): string {
  const { page, ...filters } = changes;
  return searchPath({ ...query, ...filters, page: page === '1' ? undefined : page });
}

/** The part of a query that decides which listings match. */
export function filtersOf(query: SearchQuery): SearchQuery {
  const presentation = ['page', 'sort', 'view'];
  return Object.fromEntries(Object.entries(query).filter(([name]) => !presentation.includes(name)));
}

export interface ActiveFilter {
  label: string;
  /** The change that takes this filter off. */
  removal: SearchQuery;
}

/** Describes what the database applied, so a value that it ignored is never shown as a filter. */
export function activeFilters(filters: AppliedFilters): ActiveFilter[] {
  const { search, type, location, minPrice, maxPrice, amenities } = filters;
  const labels = {
    search: search && `“${search}”`,
    type: type && typeLabels[type],
    location: location?.name,
    minPrice: minPrice !== null && `From ${formatMoney(minPrice)}`,
    maxPrice: maxPrice !== null && `Up to ${formatMoney(maxPrice)}`,
  };
  const slugs = amenities.map(({ slug }) => slug);

  return [
    ...Object.entries(labels).flatMap(([name, label]) =>
      label ? [{ label, removal: { [name]: '' } }] : [],
    ),
    ...amenities.map(({ name, slug }) => ({
      label: name,
      removal: { amenities: slugs.filter((other) => other !== slug).join(',') },
    })),
  ];
}
