import type { OwnerDatabase } from '../database/engine';
import type { Handler } from '../handler';
import { authError } from './errors';
import { isRefusedPassword, readCredentials } from './password-sign-in';
import { awaitsConfirmation } from './registered-passwords';

/**
 * Lite says "not confirmed" whatever the password, and never for a taken address that was just
 * registered again. Either tells a stranger who has an account.
 */
export function hideUnconfirmedAccounts(next: Handler, owner: OwnerDatabase): Handler {
  return async (request) => {
    const response = await next(request);
    const credentials = readCredentials(request);
    if (!credentials || !(await isRefusedPassword(response))) return response;

    return (await awaitsConfirmation(owner, credentials))
      ? authError(400, 'email_not_confirmed', 'Email not confirmed')
      : authError(400, 'invalid_credentials', 'Invalid login credentials');
  };
}
