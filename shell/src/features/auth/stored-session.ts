import { privateStoragePrefix } from '@efie/contract';
import { sessionKey } from '@efie/contract/core';

/** None, in a browser that forbids storage. */
function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

const forget = (isWanted: (key: string) => boolean) =>
  storedKeys()
    .filter(isWanted)
    .forEach((key) => localStorage.removeItem(key));

export const forgetSession = () => forget((key) => key === sessionKey);

/** Leaves nothing of this user for the next one on a shared phone. */
export const forgetPrivateData = () => forget((key) => key.startsWith(privateStoragePrefix));

/** Whose session this browser holds, even one that cannot be refreshed just now. */
export function storedUserId(): string | undefined {
  try {
    const session = JSON.parse(localStorage.getItem(sessionKey) ?? '') as { user: { id: string } };
    return session.user.id;
  } catch {
    return undefined;
  }
}
