import { z } from 'zod';
import type { ApiRequest, Handler } from '../handler';
import type { AuthContext } from './context';
import { currentPasswordCheck } from './current-password';
import { authError } from './errors';
import { readFields } from './fields';
import { rememberBrowser } from './known-browser';
import { sessionIdOf } from './session-id';

const anything = z.unknown().optional();
const endOtherLogins = 'delete from auth.sessions where user_id = $1 and id <> $2';
const changes = z.object({ email: anything, password: anything, current_password: anything });

/**
 * Lite lets a user take any address without a word from it, and says which ones are taken. It also
 * lets any login set a password, and leaves the others open.
 */
export function updateUser(lite: Handler, context: AuthContext): Handler {
  const checkCurrentPassword = currentPasswordCheck(context);

  async function changePassword(request: ApiRequest, current: unknown) {
    const caller = await lite({ ...request, method: 'GET', body: Buffer.alloc(0) });
    if (!caller.ok) return caller;
    const accessToken = request.headers.get('authorization')?.split(/\s+/)[1] ?? '';
    const sessionId = sessionIdOf(accessToken);
    const refusal = await checkCurrentPassword(sessionId, current);
    if (refusal) return refusal;

    const response = await lite(request);
    if (!response.ok) return response;
    const user = (await response.clone().json()) as { id: string; email: string };
    await context.owner.query(endOtherLogins, [user.id, sessionId]);
    // This is how an owner on a new phone gets past a stranger's guessing: by a reset link.
    return rememberBrowser(context, response, user.email);
  }

  return async (request) => {
    const { data } = readFields(changes, request);
    // Lite may be able to read what this could not, and would then apply it unchecked.
    if (!data) return authError(400, 'bad_json', 'Could not parse request body as JSON');
    if (data.email)
      return authError(422, 'validation_failed', 'The email address cannot be changed');
    if (data.password === undefined) return lite(request);
    return changePassword(request, data.current_password);
  };
}
