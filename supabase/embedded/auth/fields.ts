import { z } from 'zod';
import { parseJson, type ApiRequest } from '../handler';
import { authError } from './errors';

/** Lite also takes `"any words"<ama@example.com>`, which would put those words in a mail. */
export const emailField = z.string().toLowerCase().max(254).regex(z.regexes.html5Email);

export const invalidEmail = () =>
  authError(400, 'validation_failed', 'Unable to validate email address: invalid format');

export function readFields<Fields>(schema: z.ZodType<Fields>, { body }: ApiRequest) {
  return schema.safeParse(parseJson(body.toString()));
}
