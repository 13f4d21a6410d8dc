import { pageQuery } from '@efie/contract';
import { api } from '../../../api';

export const { useContactPageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    contactPage: build.query({ query: pageQuery('contact_page') }),
  }),
});
