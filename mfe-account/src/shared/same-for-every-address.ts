interface Answer {
  error: { code?: string; message: string } | null;
}

/**
 * Hosted Supabase has refusals that only a known address gets. Showing one would tell a stranger
 * who has registered, so they pass as success.
 */
export function sameForEveryAddress({ error }: Answer): Answer {
  // The same code is used when the whole site is out of mail, and that must be shown.
  const wasJustMailed =
    error?.code === 'over_email_send_rate_limit' && /after \d+ seconds/.test(error.message);
  const isTaken = error?.code === 'user_already_exists' || error?.code === 'email_exists';
  return { error: wasJustMailed || isTaken ? null : error };
}
