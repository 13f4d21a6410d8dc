import { Mutex } from 'async-mutex';
import type { AuthContext } from './context';
import { authError } from './errors';
import { limitsOf } from './limits';

const message = 'Current password required when setting new password.';

// pgcrypto knows bcrypt only by its older prefix. A hash of dots is `private.no_password()`.
const standingOfSession = `
  select
    tag = 'recovery' or (tag = 'signup' and hash like '%' || repeat('.', 53)) as "isExempt",
    case
      when encrypted_password <> '' then extensions.crypt($2, hash) = hash
    end as "isCorrect"
  from auth.sessions
  join auth.users on users.id = sessions.user_id
  cross join overlay(encrypted_password placing '$2a$' from 1) as hash
  where sessions.id = $1
`;

interface Standing {
  isExempt: boolean | null;
  isCorrect: boolean | null;
}

/**
 * Supabase Auth's "Require current password when updating", with its error codes. A reset link's
 * session is exempt, and a confirmation link's until there is one. It gives a refusal, or nothing.
 */
export function currentPasswordCheck(context: AuthContext) {
  // One at a time, or guesses sent together would all be let in before the first was counted.
  const turns = new Mutex();

  return (sessionId: string, given: unknown) =>
    turns.runExclusive(async () => {
      // By session, so that whoever has taken one login cannot use up the tries of the owner's.
      const guesses = limitsOf(context, [{ key: `password ${sessionId}`, most: 10, minutes: 5 }]);
      if (await guesses.areReached()) {
        return authError(429, 'over_request_rate_limit', 'Request rate limit reached');
      }
      // PostgreSQL's text cannot hold a NUL.
      const typed = typeof given === 'string' && !given.includes('\0') ? given : null;
      const [standing] = await context.owner.query<Standing>(standingOfSession, [sessionId, typed]);
      if (standing?.isExempt || standing?.isCorrect) return undefined;
      if (!given) return authError(400, 'current_password_required', message);

      await guesses.count();
      return authError(400, 'current_password_invalid', message);
    });
}
