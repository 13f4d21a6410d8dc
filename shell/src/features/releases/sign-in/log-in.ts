import type { Host, Supabase } from '@efie/contract';

const unreachable = 'The server could not be reached. Check your connection.';

const refusals: Partial<Record<string, string>> = {
  invalid_credentials: 'The email address or the password is wrong.',
  email_not_confirmed: 'Confirm your email address first, with the link that we sent to it.',
  over_request_rate_limit: 'Too many attempts. Please try again in a few minutes.',
};

/** Gives what to tell the user, or nothing when it worked. */
async function attempt(
  host: Host,
  call: (auth: Supabase['auth']) => Promise<{ error: { code?: string } | null }>,
) {
  const supabase = await host.supabase().catch(host.reportError);
  if (!supabase) return unreachable;
  const { error } = await call(supabase.auth);
  if (!error) return undefined;
  if (!error.code) return unreachable;
  return refusals[error.code] ?? 'You could not be logged in. Please try again.';
}

export const logIn = (host: Host, email: string, password: string) =>
  attempt(host, (auth) => auth.signInWithPassword({ email, password }));

/** The shell takes the session from the address on any page, so Google can return to this one. */
export const goToGoogle = (host: Host) =>
  attempt(host, (auth) =>
    auth.signInWithOAuth({
      provider: 'google',
      options: {
        redirectTo: location.origin + location.pathname,
        queryParams: { prompt: 'select_account' },
      },
    }),
  );
