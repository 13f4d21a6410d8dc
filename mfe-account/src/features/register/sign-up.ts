import { api } from '../../api';
import type { Secret } from '../../shared/secret';
import type { Registration } from './registration-schema';

interface SignUp extends Omit<Registration, 'password' | 'terms'> {
  password: Secret;
  emailRedirectTo: string;
}

/** Refusals that only a known address gets. Showing one would tell a stranger who has registered. */
function revealsAccount({ code, message }: { code?: string; message: string }) {
  // The same code is used when the whole site is out of mail, and that must be shown.
  const wasJustMailed = code === 'over_email_send_rate_limit' && /after \d+ seconds/.test(message);
  return wasJustMailed || code === 'user_already_exists' || code === 'email_exists';
}

export const { useSignUpMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    signUp: build.mutation<null, SignUp>({
      query:
        ({ email, password, emailRedirectTo, fullName, phone, role, newsletter }) =>
        async (supabase) => {
          const { error } = await supabase.auth.signUp({
            email,
            password: password.reveal(),
            options: { emailRedirectTo, data: { full_name: fullName, phone, role, newsletter } },
          });
          return { error: error && revealsAccount(error) ? null : error };
        },
    }),
  }),
});
