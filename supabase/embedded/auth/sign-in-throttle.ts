import { Mutex } from 'async-mutex';
import type { ApiRequest, Handler } from '../handler';
import type { AuthContext } from './context';
import { authError } from './errors';
import { createRecentCounter } from './recent-counter';
import { isKnownBrowser, rememberBrowser } from './known-browser';
import { isRefusedPassword, readCredentials } from './password-sign-in';

const fiveMinutes = 5 * 60_000;

/** Only wrong passwords count, because a mobile network puts many people behind one address. */
export function throttleSignIn(next: Handler, context: AuthContext): Handler {
  const guessers = createRecentCounter(10, fiveMinutes);
  const accounts = createRecentCounter(30, fiveMinutes);
  const addresses = createRecentCounter(50, fiveMinutes);
  // One at a time, or guesses sent together would all be let in before the first was counted.
  const turns = new Mutex();

  /** The owner's own browser has a count that no stranger can add to. */
  async function countsFor(request: ApiRequest, email: string) {
    if (await isKnownBrowser(context, request, email)) {
      return [{ counter: guessers, key: `${email} known` }];
    }
    const address = request.peerAddress ?? '';
    return [
      { counter: guessers, key: `${email} ${address}` },
      { counter: accounts, key: email },
      { counter: addresses, key: address },
    ];
  }

  return async (request) => {
    const email = readCredentials(request)?.email;
    if (email === undefined) {
      return authError(400, 'validation_failed', 'An email and a password are required');
    }

    return turns.runExclusive(async () => {
      const counts = await countsFor(request, email);
      if (counts.some(({ counter, key }) => counter.isExhausted(key))) {
        return authError(429, 'over_request_rate_limit', 'Request rate limit reached');
      }
      const response = await next(request);
      if (await isRefusedPassword(response)) counts.forEach(({ counter, key }) => counter.add(key));
      return response.ok ? rememberBrowser(context, response, email) : response;
    });
  };
}
