import type { ListingSummary } from '../../../shared/listing-summary';

/** In degrees. */
export interface MapArea {
  west: number;
  south: number;
  east: number;
  north: number;
}

export interface MapPoint {
  latitude: number;
  longitude: number;
}

/** From `map_overview`. */
export interface MapOverview {
  /** The `bounds` filter, when the search has one. */
  searchedArea: MapArea | null;
  /** Around every match that has a position. */
  extent: MapArea | null;
  /** How many matches have none. */
  unplaced: number;
  /** So many match that both come from a sample. */
  isEstimate: boolean;
}

/** From `map_markers`: one listing, or the middle of a cluster of them. */
export interface MapMarker extends MapPoint {
  /** The lowest id among its listings. */
  id: number;
  count: number;
  /** Its count comes from a sample, and its area is its cell. */
  isEstimate: boolean;
  /** Around its listings. */
  area: MapArea;
  /** Null for a cluster. */
  listing: Pick<ListingSummary, 'title' | 'price' | 'pricePeriod'> | null;
}
