import { rpc } from '@efie/contract';
import { settingsApi } from '../get-settings';

export const { useUpdateProfileMutation } = settingsApi.injectEndpoints({
  endpoints: (build) => ({
    updateProfile: build.mutation({ query: rpc('update_profile'), invalidatesTags: ['Settings'] }),
  }),
});
