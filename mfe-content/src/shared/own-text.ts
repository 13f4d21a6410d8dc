import { pageQuery } from '@efie/contract';
import { api } from '../api';

export type PageName = 'terms' | 'privacy' | 'cookies' | 'faq';

/** What an admin has written for a page, in place of the text that ships. */
export interface OwnText {
  body: string;
  date: string;
}

export const pagesApi = api.enhanceEndpoints({ addTagTypes: ['Pages'] }).injectEndpoints({
  endpoints: (build) => ({
    termsPage: build.query({ query: pageQuery('terms_page'), providesTags: ['Pages'] }),
    privacyPage: build.query({ query: pageQuery('privacy_page'), providesTags: ['Pages'] }),
    cookiesPage: build.query({ query: pageQuery('cookies_page'), providesTags: ['Pages'] }),
    faqPage: build.query({ query: pageQuery('faq_page'), providesTags: ['Pages'] }),
  }),
});

export function useOwnText(name: PageName, isAfresh = false) {
  const { useQuery: usePage } = pagesApi.endpoints[`${name}Page`];
  return usePage({}, { refetchOnMountOrArgChange: isAfresh });
}
