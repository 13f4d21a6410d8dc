import { api } from '../../api';
import { sameForEveryAddress } from '../../shared/same-for-every-address';

export const { useRequestResetMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    requestReset: build.mutation<null, { email: string; redirectTo: string }>({
      query:
        ({ email, redirectTo }) =>
        (supabase) =>
          supabase.auth.resetPasswordForEmail(email, { redirectTo }).then(sameForEveryAddress),
    }),
  }),
});
