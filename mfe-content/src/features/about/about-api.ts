import { pageQuery, type PageData } from '@efie/contract';
import { api } from '../../api';

export type EntryKind = 'story' | 'figure' | 'leader' | 'testimonial' | 'social';

export interface Entry {
  id: number;
  kind: EntryKind;
  title: string;
  caption: string;
  body: string;
  sort_order: number;
  is_sample: boolean;
}

export interface About {
  counts: { listings: number; cities: number; verifiedAgents: number };
  entries: Entry[];
}

export const aboutApi = api.enhanceEndpoints({ addTagTypes: ['About'] }).injectEndpoints({
  endpoints: (build) => ({
    aboutPage: build.query<PageData<About>, Record<string, never>>({
      query: pageQuery('about_page'),
      providesTags: ['About'],
    }),
  }),
});
