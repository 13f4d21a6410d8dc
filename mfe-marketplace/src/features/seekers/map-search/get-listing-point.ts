import { api } from '../../../api';
import type { MapPoint } from './types';

/** A listing's published position, which tells in which cluster it lies. */
export const { useListingPointQuery } = api.injectEndpoints({
  endpoints: (build) => ({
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
