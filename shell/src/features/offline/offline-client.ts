// Left alone, the Supabase client would keep a page that is offline waiting for over half a minute.
import { checkConnection, connection } from './connection';

const borrowedSeconds = 300;

/** A failed read is retried for 7 s unless it was aborted, which is no use without a connection. */
export async function fetchOrGiveUp(input: RequestInfo | URL, options?: RequestInit) {
  try {
    return await fetch(input, options);
  } catch (error) {
    if (options?.signal?.aborted) throw error;
    const isReached = checkConnection();
    if (options?.method !== 'GET' || (await isReached)) throw error;
    throw new DOMException('There is no connection.', 'AbortError');
  }
}

function withBorrowedTime(stored: string): string {
  try {
    const session = JSON.parse(stored) as { expires_at?: number };
    const soonest = Math.floor(Date.now() / 1000) + borrowedSeconds;
    if (!session.expires_at || session.expires_at > soonest) return stored;
    return JSON.stringify({ ...session, expires_at: soonest });
  } catch {
    return stored;
  }
}

/**
 * Every request waits while an expired login is being renewed, for 30 s when that cannot be done. So
 * without a connection a login reads as good for a little longer. The server is not fooled by this.
 */
export function sessionStore() {
  try {
    localStorage.getItem('');
  } catch {
    // The client then keeps the login in memory.
    return undefined;
  }
  return {
    getItem(key: string) {
      const stored = localStorage.getItem(key);
      return stored && connection.current() !== 'online' ? withBorrowedTime(stored) : stored;
    },
    setItem: (key: string, value: string) => localStorage.setItem(key, value),
    removeItem: (key: string) => localStorage.removeItem(key),
  };
}
