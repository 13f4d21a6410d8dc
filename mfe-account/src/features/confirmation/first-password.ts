import { api } from '../../api';
import type { Secret } from '../../shared/secret';

export const { useLacksPasswordQuery, useSetFirstPasswordMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    lacksPassword: build.query<boolean, undefined>({
      query: () => (supabase) => supabase.rpc('profile_settings', undefined, { get: true }),
      transformResponse: ({ hasPassword }: { hasPassword: boolean }) => !hasPassword,
      keepUnusedDataFor: 0,
    }),
    setFirstPassword: build.mutation<null, Secret>({
      query: (password) => (supabase) => supabase.auth.updateUser({ password: password.reveal() }),
      transformResponse: () => null,
    }),
  }),
});
