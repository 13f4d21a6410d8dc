import { z } from 'zod';
import type { Handler } from '../handler';
import type { AuthContext } from './context';
import { authError } from './errors';
import { readFields } from './fields';
import { rememberBrowser } from './known-browser';

const changes = z.object({ email: z.unknown().optional(), password: z.unknown().optional() });

/** Lite lets a user take any address without a word from it, and says which ones are taken. */
export function updateUser(lite: Handler, context: AuthContext): Handler {
  return async (request) => {
    const { email, password } = readFields(changes, request).data ?? {};
    if (email) return authError(422, 'validation_failed', 'The email address cannot be changed');

    const response = await lite(request);
    if (!response.ok || !password) return response;
    // This is how an owner on a new phone gets past a stranger's guessing: by a reset link.
    const user = (await response.clone().json()) as { email: string };
    return rememberBrowser(context, response, user.email);
  };
}
