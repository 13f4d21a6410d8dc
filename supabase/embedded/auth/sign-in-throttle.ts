import type { Handler } from '../handler';
import { createMutex } from '../mutex';
import { authError, authErrorCode } from './errors';
import { createFailureCounter } from './failure-counter';
import { isPasswordSignIn, readCredentials } from './password-sign-in';

const fiveMinutes = 5 * 60_000;

/** Only wrong passwords count, because a mobile network puts many people behind one address. */
export function throttleSignIn(next: Handler): Handler {
  const accounts = createFailureCounter(10, fiveMinutes);
  const addresses = createFailureCounter(50, fiveMinutes);
  // One at a time, or guesses sent together would all be let in before the first was counted.
  const turns = createMutex();

  return async (request) => {
    if (!isPasswordSignIn(request)) return next(request);
    const email = readCredentials(request)?.email;
    if (email === undefined) {
      return authError(400, 'validation_failed', 'An email and a password are required');
    }
    const address = request.peerAddress;

    return turns.run(async () => {
      if (accounts.isExhausted(email) || (address && addresses.isExhausted(address))) {
        return authError(429, 'over_request_rate_limit', 'Request rate limit reached');
      }
      const response = await next(request);
      if (response.ok) accounts.clear(email);
      if ((await authErrorCode(response)) === 'invalid_credentials') {
        accounts.add(email);
        if (address) addresses.add(address);
      }
      return response;
    });
  };
}
