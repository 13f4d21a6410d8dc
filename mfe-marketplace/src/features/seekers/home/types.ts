import type { ListingSummary } from '../../../shared/listing-summary';

/** A place or an amenity, with the number of listings that filtering by its slug finds. */
export interface CountedFilter {
  name: string;
  slug: string;
  count: number;
}

/** The `data` of `home_page`. */
export interface HomeContent {
  /** Three, made up with the newest when fewer are featured. */
  featured: ListingSummary[];
  /** The six newest that are not in `featured`. */
  latest: ListingSummary[];
  counts: {
    listings: number;
    buy: number;
    rent: number;
    lease: number;
    land: number;
    verifiedAgents: number;
  };
  /** Busiest first. The picture is a listing's cover, as a path on the backend. */
  cities: (CountedFilter & { region: string; imageUrl: string | null })[];
  /** The eight busiest. */
  neighbourhoods: (CountedFilter & { city: string })[];
  /** `security`, `stable-utilities`, `fast-internet` and `maintenance`, for the `amenities` filter. */
  serviceClaims: CountedFilter[];
  /** Whether the counts include sample listings. */
  hasSamples: boolean;
}
