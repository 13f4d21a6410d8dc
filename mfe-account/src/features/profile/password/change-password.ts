import { api } from '../../../api';
import type { Secret } from '../../../shared/secret';

export const { useChangePasswordMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    changePassword: build.mutation<null, { email: string; current: Secret; next: Secret }>({
      query:
        ({ email, current, next }) =>
        async ({ auth }) => {
          // Logging in checks it even where a hosted project is not set to ask for it.
          const check = await auth.signInWithPassword({ email, password: current.reveal() });
          if (check.error) return { error: check.error };

          const { error } = await auth.updateUser({
            password: next.reveal(),
            current_password: current.reveal(),
          });
          return { error };
        },
    }),
  }),
});
