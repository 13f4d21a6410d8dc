import { api } from '../api';

export interface Team {
  app: string;
  people: { id: string; name: string | null; email: string }[];
  tokens: { id: number; label: string; createdAt: string; lastUsedAt: string | null }[];
}

const invalidatesTags = ['Teams'] as const;

export const teamsApi = api.injectEndpoints({
  endpoints: (build) => ({
    teams: build.query<Team[], undefined>({
      query: () => (supabase) => supabase.rpc('admin_release_teams', undefined, { get: true }),
      providesTags: ['Teams'],
    }),
    registerApp: build.mutation<null, string>({
      query: (app) => (supabase) => supabase.rpc('register_app', { app_name: app }),
      invalidatesTags,
    }),
    unregisterApp: build.mutation<null, string>({
      query: (app) => (supabase) => supabase.rpc('unregister_app', { app_name: app }),
      invalidatesTags,
    }),
    grantRight: build.mutation<null, { app_name: string; address: string }>({
      query: (values) => (supabase) => supabase.rpc('grant_release_right', values),
      invalidatesTags,
    }),
    withdrawRight: build.mutation<null, { app_name: string; account: string }>({
      query: (values) => (supabase) => supabase.rpc('withdraw_release_right', values),
      invalidatesTags,
    }),
    issueToken: build.mutation<string, { app_name: string; token_label: string }>({
      query: (values) => (supabase) => supabase.rpc('issue_release_token', values),
      invalidatesTags,
    }),
    revokeToken: build.mutation<null, number>({
      query: (id) => (supabase) => supabase.rpc('revoke_release_token', { token_id: id }),
      invalidatesTags,
    }),
  }),
});
