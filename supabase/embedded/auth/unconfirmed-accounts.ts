import type { OwnerDatabase } from '../database/engine';
import type { Handler } from '../handler';
import { authError, authErrorCode } from './errors';
import { isPasswordSignIn, readCredentials } from './password-sign-in';

// pgcrypto knows bcrypt only by its older prefix.
const userWithPassword = `
  select
  from auth.users, overlay(encrypted_password placing '$2a$' from 1) as hash
  where email = $1
    and extensions.crypt($2, hash) = hash
`;

/** Lite says "not confirmed" whatever the password, which tells a stranger who has registered. */
export function hideUnconfirmedAccounts(next: Handler, owner: OwnerDatabase): Handler {
  return async (request) => {
    const response = await next(request);
    const credentials = isPasswordSignIn(request) && readCredentials(request);
    if (!credentials || (await authErrorCode(response)) !== 'email_not_confirmed') return response;

    const { email, password } = credentials;
    const matches = password.includes('\0')
      ? []
      : await owner.query(userWithPassword, [email, password]);
    return matches.length > 0
      ? response
      : authError(400, 'invalid_credentials', 'Invalid login credentials');
  };
}
