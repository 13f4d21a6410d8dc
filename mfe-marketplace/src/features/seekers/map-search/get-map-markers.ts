import { pageQuery } from '@efie/contract';
import { api } from '../../../api';
import type { SearchQuery } from '../../../shared/search/search-query';
import type { MapMarker } from './types';

export const { useMapMarkersQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    mapMarkers: build.query<MapMarker[], { filters: SearchQuery; area: string; zoom: string }>({
      query: pageQuery('map_markers'),
    }),
  }),
});
