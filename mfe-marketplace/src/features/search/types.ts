import type { ListingSummary } from '../../shared/listing-summary';

export type SearchType = 'buy' | 'rent' | 'lease' | 'land';

export type SearchSort = 'relevance' | 'newest' | 'price-asc' | 'price-desc';

/** What the database made of the URL's query. A value it ignored is null. */
export interface AppliedFilters {
  search: string | null;
  type: SearchType | null;
  location: { name: string; slug: string; kind: 'region' | 'city' | 'neighbourhood' } | null;
  /** In pesewas, although the URL has cedis. */
  minPrice: number | null;
  maxPrice: number | null;
  amenities: { name: string; slug: string }[];
  /** `relevance` applies only with a search, where it is the default. */
  sort: SearchSort;
}

/** The `data` of `search_page`. */
export interface SearchResults {
  listings: ListingSummary[];
  total: number;
  /** Counted from 1, and never past `pageCount`. */
  page: number;
  /** At least 1, even with no results. */
  pageCount: number;
  pageSize: number;
  filters: AppliedFilters;
  /** Every city with a listing on the market, whatever the filters, from A to Z. */
  cities: { name: string; slug: string }[];
}
