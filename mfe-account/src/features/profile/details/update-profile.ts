import { settingsApi } from '../get-settings';

export const { useUpdateProfileMutation } = settingsApi.injectEndpoints({
  endpoints: (build) => ({
    updateProfile: build.mutation<null, { fullName: string; phone: string }>({
      query:
        ({ fullName, phone }) =>
        (supabase) =>
          supabase.rpc('update_profile', { full_name: fullName, phone }),
      invalidatesTags: ['Settings'],
    }),
  }),
});
