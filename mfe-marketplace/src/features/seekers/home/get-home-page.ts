import { pageQuery, type PageData } from '@efie/contract';
import { api } from '../../../api';
import type { HomeContent } from './types';

export const { useHomePageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    homePage: build.query<PageData<HomeContent>, Record<string, never>>({
      query: pageQuery('home_page'),
      providesTags: ['Listings'],
    }),
  }),
});
