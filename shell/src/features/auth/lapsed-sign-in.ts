/** A Google sign-in left for over five minutes forgets its page, and Supabase ends it at the root. */
export function takeLapsedSignIn(): boolean {
  if (new URLSearchParams(location.search).get('error_code') !== 'bad_oauth_state') return false;
  history.replaceState(history.state, '', location.pathname);
  return true;
}
