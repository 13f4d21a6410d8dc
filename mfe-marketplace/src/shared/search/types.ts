import type { ExchangeRate } from '../listing/types';
import type { ListingSummary } from '../listing-summary';

export type SearchType = 'buy' | 'rent' | 'lease' | 'land';

export type SearchSort =
  'relevance' | 'distance' | 'newest' | 'price-asc' | 'price-desc' | 'cash-asc';

export type Furnishing = 'furnished' | 'semi-furnished' | 'unfurnished';

export interface Named {
  name: string;
  slug: string;
}

/** A filter that a listing either passes or does not. Its parameter takes a comma-separated list. */
export interface Facet {
  parameter: string;
  value: string;
  label: string;
}

/** What the database made of the URL's query. A value it ignored is null. */
export interface AppliedFilters {
  /** The whole text of the search. */
  typed: string | null;
  /** The parameters that the text stands for, or none when it names no filter. */
  reading: Record<string, string>;
  /** The words of the text that are not a filter. */
  search: string | null;
  /** No listing has all those words, so they only rank the results. */
  isLoose: boolean;
  type: SearchType | null;
  location: (Named & { kind: 'region' | 'city' | 'neighbourhood' }) | null;
  /** The name of a place that is left out. */
  except: string | null;
  /** In pesewas, although the URL has cedis. */
  minPrice: number | null;
  maxPrice: number | null;
  maxCash: number | null;
  /** In months. */
  maxAdvance: number | null;
  /** What the visitor's prices are in, unless cedis. Without its rate they filter nothing. */
  currency: ExchangeRate['currency'] | null;
  rate: ExchangeRate | null;
  /** Such as "half plot" or "70x100". */
  plot: string | null;
  facets: Facet[];
  propertyType: Named | null;
  minBeds: number | null;
  maxBeds: number | null;
  minBaths: number | null;
  maxBaths: number | null;
  furnishing: Furnishing | null;
  amenities: Named[];
  /** Without a name once the agent has left. */
  agent: { id: number; name: string | null } | null;
  near: { latitude: number; longitude: number; place: Named | null } | null;
  /** In kilometres. */
  radius: number | null;
  /** West, south, east and north, in degrees. */
  bounds: string | null;
  sort: SearchSort;
}

export interface FoundListing extends ListingSummary {
  /** Metres from the search's centre, when it has one and the listing has a position. */
  distance?: number | null;
}

/** The `data` of `search_page`. */
export interface SearchResults {
  listings: FoundListing[];
  total: number;
  /** Counted from 1, and never past `pageCount`. */
  page: number;
  /** At least 1, even with no results. */
  pageCount: number;
  pageSize: number;
  filters: AppliedFilters;
  /** What the form offers, whatever the filters. */
  cities: Named[];
  areas: Named[];
  facets: Facet[];
  propertyTypes: Named[];
  amenities: Named[];
}
