import { pageQuery } from '@efie/contract';
import { api } from '../../../api';
import type { SearchQuery } from '../../../shared/search/search-query';
import type { MapOverview } from './types';

export const { useMapOverviewQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    mapOverview: build.query<MapOverview, { filters: SearchQuery }>({
      query: pageQuery('map_overview'),
    }),
  }),
});
