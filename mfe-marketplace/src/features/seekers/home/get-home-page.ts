import { pageQuery } from '@efie/contract';
import { api } from '../../../api';

export const { useHomePageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    homePage: build.query({ query: pageQuery('home_page'), providesTags: ['Listings'] }),
  }),
});
