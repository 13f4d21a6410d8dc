import { renderInHost } from '@efie/contract/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import SearchPage from '../features/seekers/search/search-page';
import type { AppliedFilters, SearchResults } from '../shared/search/types';
import { appliedFilters } from './applied-filters';
import { inlined } from './inlined';
import { sampleListing } from './sample-listing';

const named = (...names: string[]) => names.map((name) => ({ name, slug: name.toLowerCase() }));

/** Only the first address has an answer; any other stays loading. */
export function openResults(
  query: Record<string, string> = {},
  applied: Partial<AppliedFilters> = {},
  changes: Partial<SearchResults> = {},
) {
  const results: SearchResults = {
    listings: [sampleListing()],
    total: 13,
    page: 2,
    pageCount: 2,
    pageSize: 12,
    filters: appliedFilters(applied),
    cities: named('Accra'),
    areas: named('Accra', 'Osu'),
    facets: [],
    propertyTypes: named('House'),
    amenities: named('Gym', 'Garden'),
    ...changes,
  };
  renderInHost(<SearchPage />, {
    url: `/properties?${new URLSearchParams(query)}`,
    firstData: inlined('search_page', { filters: query }, results),
    supabase: () => new Promise(() => undefined),
  });
}

export const press = (name: string | RegExp) =>
  userEvent.click(screen.getByRole('button', { name }));
