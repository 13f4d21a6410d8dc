import { z } from 'zod';
import type { ApiRequest } from '../handler';
import { authErrorCode } from './errors';
import { emailField, readFields } from './fields';

const credentialsSchema = z.object({ email: emailField, password: z.string() });

export const isPasswordSignIn = ({ url }: ApiRequest) =>
  url.searchParams.getAll('grant_type').includes('password');

export const readCredentials = (request: ApiRequest) => readFields(credentialsSchema, request).data;

/** "Not confirmed" is a wrong guess too: anyone can earn it by registering the address. */
export async function isRefusedPassword(response: Response) {
  const code = await authErrorCode(response);
  return code === 'invalid_credentials' || code === 'email_not_confirmed';
}
