import { pageQuery } from '@efie/contract';
import { api } from '../../api';

export type DirectoryFilters = Record<'search' | 'expertise' | 'location' | 'sort', string>;

export const agentsApi = api.enhanceEndpoints({ addTagTypes: ['Agents'] }).injectEndpoints({
  endpoints: (build) => ({
    agentsPage: build.query({ query: pageQuery('agents_page'), providesTags: ['Agents'] }),
    agentPage: build.query({ query: pageQuery('agent_page'), providesTags: ['Agents'] }),
  }),
});
