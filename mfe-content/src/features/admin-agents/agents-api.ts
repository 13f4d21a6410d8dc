import type { ListQuery, RecordPage } from '@efie/shared-ui';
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

interface Verification {
  agent: number;
  checked_name: string;
  checked_licence: string;
}

export const { useAdminAgentsQuery, useVerifyAgentMutation, useUnverifyAgentMutation } = api
  .enhanceEndpoints({ addTagTypes: ['Agents'] })
  .injectEndpoints({
    endpoints: (build) => ({
      adminAgents: build.query<RecordPage<AgentToVerify>, ListQuery>({
        query: (query) => (supabase) => supabase.rpc('admin_agents', query),
        providesTags: ['Agents'],
        keepUnusedDataFor: 0,
      }),
      verifyAgent: build.mutation<null, Verification>({
        query: (values) => (supabase) => supabase.rpc('verify_agent', values),
        invalidatesTags: ['Agents'],
      }),
      unverifyAgent: build.mutation<null, { agent: number; reason?: string }>({
        query: (values) => (supabase) => supabase.rpc('unverify_agent', values),
        invalidatesTags: ['Agents'],
      }),
    }),
  });
