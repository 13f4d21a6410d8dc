import { api } from '../../api';
import type { Secret } from '../../shared/secret';

export const { useLogInMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    logIn: build.mutation<null, { email: string; password: Secret }>({
      query:
        ({ email, password }) =>
        (supabase) =>
          supabase.auth.signInWithPassword({ email, password: password.reveal() }),
      // The answer holds the session's tokens, which have no place in the store.
      transformResponse: () => null,
    }),
  }),
});
