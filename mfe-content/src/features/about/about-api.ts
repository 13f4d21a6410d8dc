import { pageQuery } from '@efie/contract';
import type { Tables } from '@efie/supabase/types';
import { api } from '../../api';

export type Entry = Tables<'about_entries'>;
export type EntryKind = Entry['kind'];

export interface About {
  counts: { listings: number; cities: number; verifiedAgents: number };
  entries: Entry[];
}

export const aboutApi = api.enhanceEndpoints({ addTagTypes: ['About'] }).injectEndpoints({
  endpoints: (build) => ({
    aboutPage: build.query({ query: pageQuery('about_page'), providesTags: ['About'] }),
  }),
});
