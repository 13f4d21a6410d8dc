import { api } from '../../../api';
import type { Secret } from '../../../shared/secret';

export const { useChangePasswordMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    changePassword: build.mutation<null, { email: string; current: Secret; next: Secret }>({
      query:
        ({ email, current, next }) =>
        async ({ auth }) => {
          // Logging in is the check, so guesses here are throttled like any others.
          const check = await auth.signInWithPassword({ email, password: current.reveal() });
          if (check.error) return { error: check.error };

          const { error } = await auth.updateUser({ password: next.reveal() });
          if (!error) await auth.signOut({ scope: 'others' });
          return { error };
        },
    }),
  }),
});
