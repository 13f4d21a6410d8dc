import { rpc } from '@efie/contract';
import { api } from '../api';

export interface Team {
  app: string;
  people: { id: string; name: string | null; email: string }[];
  tokens: { id: number; label: string; createdAt: string; lastUsedAt: string | null }[];
}

const invalidatesTags = ['Teams'] as const;

export const teamsApi = api.injectEndpoints({
  endpoints: (build) => ({
    teams: build.query({
      query: rpc('admin_release_teams', { get: true }),
      providesTags: ['Teams'],
    }),
    registerApp: build.mutation({ query: rpc('register_app'), invalidatesTags }),
    unregisterApp: build.mutation({ query: rpc('unregister_app'), invalidatesTags }),
    grantRight: build.mutation({ query: rpc('grant_release_right'), invalidatesTags }),
    withdrawRight: build.mutation({ query: rpc('withdraw_release_right'), invalidatesTags }),
    issueToken: build.mutation({ query: rpc('issue_release_token'), invalidatesTags }),
    revokeToken: build.mutation({ query: rpc('revoke_release_token'), invalidatesTags }),
  }),
});
