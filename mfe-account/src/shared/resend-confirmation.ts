import { api } from '../api';
import { sameForEveryAddress } from './same-for-every-address';

export const { useResendConfirmationMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    resendConfirmation: build.mutation<null, { email: string; emailRedirectTo: string }>({
      query:
        ({ email, emailRedirectTo }) =>
        (supabase) =>
          supabase.auth
            .resend({ type: 'signup', email, options: { emailRedirectTo } })
            .then(sameForEveryAddress),
    }),
  }),
});
