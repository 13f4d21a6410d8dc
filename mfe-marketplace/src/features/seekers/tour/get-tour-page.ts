import { pageQuery } from '@efie/contract';
import { api } from '../../../api';

export const { useTourPageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    tourPage: build.query({ query: pageQuery('tour_page'), providesTags: ['Listings'] }),
  }),
});
