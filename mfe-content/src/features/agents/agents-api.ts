import { pageQuery, type PageData } from '@efie/contract';
import { api } from '../../api';
import type { Agent, Directory } from './types';

export type DirectoryFilters = Record<'search' | 'expertise' | 'location' | 'sort', string>;

export const agentsApi = api.enhanceEndpoints({ addTagTypes: ['Agents'] }).injectEndpoints({
  endpoints: (build) => ({
    agentsPage: build.query<PageData<Directory>, DirectoryFilters & { page?: string }>({
      query: pageQuery('agents_page'),
      providesTags: ['Agents'],
    }),
    agentPage: build.query<PageData<Agent | null>, { agent: string }>({
      query: pageQuery('agent_page'),
      providesTags: ['Agents'],
    }),
  }),
});
