import type { Handler } from '../handler';
import type { AuthContext } from './context';
import { authError } from './errors';
import { isKnownBrowser } from './known-browser';
import { isRefusedPassword, readCredentials } from './password-sign-in';
import { awaitsConfirmation } from './registered-passwords';

/**
 * Lite says "not confirmed" whatever the password, and never for a taken address that was just
 * registered again. Either tells a stranger who has an account. Its own browser knows already.
 */
export function hideUnconfirmedAccounts(next: Handler, context: AuthContext): Handler {
  return async (request) => {
    const response = await next(request);
    const credentials = readCredentials(request);
    if (!credentials || !(await isRefusedPassword(response))) return response;

    const isStranger = !(await isKnownBrowser(context, request, credentials.email));
    return isStranger && (await awaitsConfirmation(context.owner, credentials))
      ? authError(400, 'email_not_confirmed', 'Email not confirmed')
      : authError(400, 'invalid_credentials', 'Invalid login credentials');
  };
}
