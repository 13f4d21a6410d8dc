import type { AuthState } from '@efie/contract';

export const sessionKey = 'efie-session';

function hasStoredSession(): boolean {
  try {
    return localStorage.getItem(sessionKey) !== null;
  } catch {
    return false;
  }
}

/** Most visitors have no session to look up, and need not wait for the Supabase client to say so. */
export function initialAuth(): AuthState {
  const mayBeSignedIn = hasStoredSession() || location.hash.includes('access_token=');
  return { status: mayBeSignedIn ? 'loading' : 'signed-out', user: null };
}

export function forgetStoredSession() {
  if (hasStoredSession()) localStorage.removeItem(sessionKey);
}
