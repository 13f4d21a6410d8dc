import { api } from '../../api';
import { keptRegistrationKey } from '../../shared/registration-key';
import type { Secret } from '../../shared/secret';

export const { useLacksPasswordQuery, useSetFirstPasswordMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    lacksPassword: build.query<boolean, undefined>({
      query: () => async (supabase) => {
        const registration_key = keptRegistrationKey();
        const kept = await supabase.rpc('keep_registered_password', { registration_key });
        if (kept.error) return kept;
        const { data, error } = await supabase.rpc('profile_settings', undefined, { get: true });
        return { data: !data?.hasPassword, error };
      },
      keepUnusedDataFor: 0,
    }),
    setFirstPassword: build.mutation<null, Secret>({
      query: (password) => (supabase) => supabase.auth.updateUser({ password: password.reveal() }),
      transformResponse: () => null,
    }),
  }),
});
