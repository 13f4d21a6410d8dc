import { z } from 'zod';
import { parseJson, type ApiRequest } from '../handler';

const credentialsSchema = z.object({ email: z.string().toLowerCase(), password: z.string() });

export function isPasswordSignIn({ method, path, url }: ApiRequest) {
  return (
    method === 'POST' &&
    path === '/auth/v1/token' &&
    url.searchParams.getAll('grant_type').includes('password')
  );
}

export function readCredentials({ body }: ApiRequest) {
  return credentialsSchema.safeParse(parseJson(body.toString())).data;
}
