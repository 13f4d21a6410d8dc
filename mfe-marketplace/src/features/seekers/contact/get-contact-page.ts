import { pageQuery, type pageArguments, type PageData } from '@efie/contract';
import { api } from '../../../api';
import type { ContactTopic } from './types';

export const { useContactPageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    contactPage: build.query<PageData<ContactTopic>, ReturnType<typeof pageArguments>>({
      query: pageQuery('contact_page'),
    }),
  }),
});
