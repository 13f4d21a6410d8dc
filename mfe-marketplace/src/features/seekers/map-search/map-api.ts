import { pageQuery } from '@efie/contract';
import { api } from '../../../api';
import type { MapPoint } from './types';

export const {
  useMapOverviewQuery,
  useMapMarkersQuery,
  useMarkerListingsQuery,
  useListingPointQuery,
} = api.injectEndpoints({
  endpoints: (build) => ({
    mapOverview: build.query({ query: pageQuery('map_overview') }),
    mapMarkers: build.query({ query: pageQuery('map_markers') }),
    /** A marker's listings are the same search, narrowed to the marker's area. */
    markerListings: build.query({ query: pageQuery('search_page') }),
    /** A listing's published position, which tells in which cluster it lies. */
    listingPoint: build.query<MapPoint | null, number>({
      query: (id) => (supabase, signal) =>
        supabase
          .from('properties')
          .select('latitude, longitude')
          .eq('id', id)
          .not('latitude', 'is', null)
          .abortSignal(signal)
          .maybeSingle(),
    }),
  }),
});
