export const sessionKey = 'efie-session';

export function hasStoredSession(): boolean {
  try {
    return localStorage.getItem(sessionKey) !== null;
  } catch {
    return false;
  }
}

export function forgetStoredSession() {
  if (hasStoredSession()) localStorage.removeItem(sessionKey);
}
