import { fetchOrGiveUp } from '../offline/offline-client';
import { storedUserId } from './stored-session';

// Every tab's requests share this lock, and a logout takes it alone.
const lockName = 'efie-login';
const mostWaitMilliseconds = 2000;

/** An origin without TLS has none. */
const locks = navigator.locks as LockManager | undefined;

interface Options {
  visitorsKey: string;
  isSignedIn: () => boolean;
  /** The access token of the login that this tab last saw end. */
  leftToken: () => string | undefined;
  /** The database says that the login with this access token has ended. */
  onEnded: (token: string, wasWrite: boolean) => Promise<void>;
}

/** Gives nothing, once the logout is over, if any tab has begun one. */
async function unlessLoggingOut(send: () => Promise<Response>) {
  if (!locks) return send();
  const options = { mode: 'shared', ifAvailable: true } as const;
  const response = await locks.request(lockName, options, (lock) => lock && send());
  return response ?? locks.request(lockName, { mode: 'shared' }, () => null);
}

/** Lets what is under way finish first, since the database would refuse it afterwards. */
export async function afterRequests(logOut: () => Promise<void>) {
  if (!locks) return logOut();
  const signal = AbortSignal.timeout(mostWaitMilliseconds);
  await locks
    .request(lockName, { signal }, logOut)
    .catch(() => locks.request(lockName, { steal: true }, logOut));
}

async function saysLoginEnded(response: Response) {
  return response.status === 401 && (await response.clone().text()).includes('"login_ended"');
}

/** The client's `fetch`, which sends nothing for a login that this browser is ending. */
export function loginFetch({ visitorsKey, isSignedIn, leftToken, onEnded }: Options) {
  return async (input: RequestInfo | URL, options?: RequestInit) => {
    const send = () => fetchOrGiveUp(input, options);
    const headers = new Headers(options?.headers);
    const token = headers.get('authorization')?.split(' ')[1] ?? visitorsKey;
    const isAuthCall = typeof input === 'string' && input.includes('/auth/v1/');
    if (isAuthCall || (token === visitorsKey && !isSignedIn())) return send();

    // This tab may hear of a logout before its storage is emptied, and is a visitor's by then.
    if (token === leftToken() && !isSignedIn()) {
      headers.set('authorization', `Bearer ${visitorsKey}`);
      return fetchOrGiveUp(input, { ...options, headers });
    }

    // Or the storage is emptied first.
    const hasLeft = token === visitorsKey && !storedUserId();
    const response = hasLeft ? null : await unlessLoggingOut(send);
    if (!response) throw new DOMException('The user has logged out.', 'AbortError');
    if (await saysLoginEnded(response)) await onEnded(token, options?.method !== 'GET');
    return response;
  };
}
