import { pageQuery } from '@efie/contract';
import { api } from '../../../api';

export const { useMapOverviewQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    mapOverview: build.query({ query: pageQuery('map_overview') }),
  }),
});
