import { rpc } from '@efie/contract';
import { api } from '../../api';

export interface AgentToVerify {
  id: number;
  name: string;
  title: string | null;
  licenceNumber: string | null;
  areas: string[];
  verifiedAt: string | null;
  isSample: boolean;
}

export const { useAdminAgentsQuery, useVerifyAgentMutation, useUnverifyAgentMutation } = api
  .enhanceEndpoints({ addTagTypes: ['Agents'] })
  .injectEndpoints({
    endpoints: (build) => ({
      adminAgents: build.query({
        query: rpc('admin_agents'),
        providesTags: ['Agents'],
        keepUnusedDataFor: 0,
      }),
      verifyAgent: build.mutation({ query: rpc('verify_agent'), invalidatesTags: ['Agents'] }),
      unverifyAgent: build.mutation({ query: rpc('unverify_agent'), invalidatesTags: ['Agents'] }),
    }),
  });
