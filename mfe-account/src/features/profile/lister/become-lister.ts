import { api } from '../../../api';

export const { useBecomeListerMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    becomeLister: build.mutation<null, undefined>({
      query: () => (supabase) => supabase.rpc('become_lister'),
    }),
  }),
});
