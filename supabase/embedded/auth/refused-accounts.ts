import { decodeJwt } from 'jose';
import { z } from 'zod';
import type { Handler } from '../handler';
import type { AuthContext } from './context';
import { authError } from './errors';
import { linkedToken } from './linked-token';

const sessionSchema = z.object({ user: z.object({ email: z.string() }) });

/** Withholds the session of a listed account, for a password or a refresh, as for a wrong password. */
export function refuseAccounts(next: Handler, emails: string[] = []): Handler {
  if (emails.length === 0) return next;
  return async (request) => {
    const response = await next(request);
    if (!response.ok) return response;
    const { user } = sessionSchema.parse(await response.clone().json());
    if (!emails.includes(user.email)) return response;
    return authError(400, 'invalid_credentials', 'Invalid login credentials');
  };
}

/** A mailed link signs its reader in too. A listed account's link is answered as a spent one. */
export function refuseLinks(next: Handler, { owner, refusedAccounts = [] }: AuthContext): Handler {
  if (refusedAccounts.length === 0) return next;
  return async (request) => {
    const response = await next(request);
    const accessToken = linkedToken(response);
    if (!accessToken) return response;
    const [user] = await owner.query<{ email: string }>(
      'select email from auth.users where id = $1',
      [decodeJwt(accessToken).sub],
    );
    if (!user || !refusedAccounts.includes(user.email)) return response;
    // A link works once, so following it again gives the usual refusal.
    return next(request);
  };
}
