interface LinkedSession {
  access_token: string;
  refresh_token: string;
}

/**
 * Takes the session that a mailed link brings in the address's fragment. The Supabase client could,
 * but it clears the fragment with a new history entry, which leaves the tokens one Back away.
 */
export function takeLinkedSession(): LinkedSession | undefined {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const access_token = fragment.get('access_token');
  const refresh_token = fragment.get('refresh_token');
  if (!access_token || !refresh_token) return undefined;
  // A reset link is for choosing a password, not for logging in, and its page takes it.
  if (fragment.get('type') === 'recovery') return undefined;

  history.replaceState(history.state, '', location.pathname + location.search);
  return { access_token, refresh_token };
}
