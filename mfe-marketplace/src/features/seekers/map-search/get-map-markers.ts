import { pageQuery } from '@efie/contract';
import { api } from '../../../api';

export const { useMapMarkersQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    mapMarkers: build.query({ query: pageQuery('map_markers') }),
  }),
});
