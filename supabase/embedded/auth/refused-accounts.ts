import { z } from 'zod';
import type { OwnerDatabase } from '../database/engine';
import type { Handler } from '../handler';
import { authError } from './errors';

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

/** Ends the logins that they made while they were allowed to. */
export async function endLoginsOf(owner: OwnerDatabase, emails: string[] = []) {
  await owner.query(
    `delete from auth.sessions
     where user_id in (select id from auth.users where $1::text::jsonb ? email)`,
    [JSON.stringify(emails)],
  );
}
