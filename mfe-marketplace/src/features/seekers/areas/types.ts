import type { ListingSummary } from '../../../shared/listing-summary';
import type { PlaceLink } from '../../../shared/listing/types';

/** Homes with one number of bedrooms, of which "6" means six or more, or "plot". */
interface Market {
  deal: 'buy' | 'rent';
  band: string;
}

/** In pesewas, and a rent by the month. */
interface Median {
  median: number;
  /** How many properties it is the median of. */
  count: number;
}

export interface Figure extends Market, Median {
  low: number;
  high: number;
}

export interface FollowedMarket extends Market {
  /** The earliest first. A month is its first day. */
  trend: (Median & { month: string })[];
  cheaper: (Median & PlaceLink & { kilometres: number })[];
}

/** The `data` of `area_page`. */
export interface Area extends PlaceLink {
  kind: 'region' | 'city' | 'neighbourhood';
  total: number;
  /** It has only sample listings. */
  isSample: boolean;
  parents: PlaceLink[];
  position: { latitude: number; longitude: number } | null;
  figures: Figure[];
  advance: { months: number; count: number } | null;
  markets: FollowedMarket[];
  within: (PlaceLink & { count: number })[];
  latest: ListingSummary[];
}
