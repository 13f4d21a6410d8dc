import { pageQuery, type pageArguments, type PageData } from '@efie/contract';
import { api } from '../../../api';
import type { Tour } from './types';

export const { useTourPageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    tourPage: build.query<PageData<Tour | null>, ReturnType<typeof pageArguments>>({
      query: pageQuery('tour_page'),
      providesTags: ['Listings'],
    }),
  }),
});
