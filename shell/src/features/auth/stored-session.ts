import { privateStoragePrefix } from '@efie/contract';

export const sessionKey = 'efie-session';

/** None, in a browser that forbids storage. */
function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export const hasStoredSession = () => storedKeys().includes(sessionKey);

/** Leaves nothing of this user for the next one on a shared phone. */
export function forgetStoredUser() {
  storedKeys()
    .filter((key) => key === sessionKey || key.startsWith(privateStoragePrefix))
    .forEach((key) => localStorage.removeItem(key));
}
