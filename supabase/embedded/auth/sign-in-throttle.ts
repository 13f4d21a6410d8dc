import { Mutex } from 'async-mutex';
import type { ApiRequest, Handler } from '../handler';
import type { AuthContext } from './context';
import { authError } from './errors';
import { isKnownBrowser, rememberBrowser } from './known-browser';
import { limitsOf } from './limits';
import { isRefusedPassword, readCredentials } from './password-sign-in';

/** Only wrong passwords count, because a mobile network puts many people behind one address. */
export function throttleSignIn(next: Handler, context: AuthContext): Handler {
  // One at a time, or guesses sent together would all be let in before the first was counted.
  const turns = new Mutex();

  /** The owner's own browser has a count that no stranger can add to. */
  async function limitsFor(request: ApiRequest, email: string) {
    const limit = (key: string, most: number) => ({ key: `sign-in ${key}`, most, minutes: 5 });
    if (await isKnownBrowser(context, request, email)) return [limit(`known ${email}`, 10)];
    const from = `from ${request.peerAddress}`;
    return [limit(`${from} to ${email}`, 10), limit(`to ${email}`, 30), limit(from, 50)];
  }

  return async (request) => {
    const email = readCredentials(request)?.email;
    if (email === undefined) {
      return authError(400, 'validation_failed', 'An email and a password are required');
    }

    return turns.runExclusive(async () => {
      const limits = limitsOf(context, await limitsFor(request, email));
      if (await limits.areReached()) {
        return authError(429, 'over_request_rate_limit', 'Request rate limit reached');
      }
      const response = await next(request);
      if (await isRefusedPassword(response)) await limits.count();
      return response.ok ? rememberBrowser(context, response, email) : response;
    });
  };
}
