import { jwtVerify } from 'jose';
import { z } from 'zod';
import type { Keys } from './keys';

const claimsSchema = z.looseObject({
  role: z.enum(['anon', 'authenticated', 'service_role']),
  sub: z.string().optional(),
  exp: z.number().optional(),
});

export type Claims = z.infer<typeof claimsSchema>;

/** Says who presents an API key or an access token, and throws if it is neither. */
export async function claimsOf(token: string, keys: Keys): Promise<Claims> {
  if (token === keys.publishableKey) return { role: 'anon' };
  if (token === keys.secretKey) return { role: 'service_role' };
  const { payload } = await jwtVerify(token, Buffer.from(keys.jwtSecret), {
    algorithms: ['HS256'],
  });
  return claimsSchema.parse(payload);
}

export const hasExpired = ({ exp }: Claims) => exp !== undefined && exp * 1000 <= Date.now();

/** The role that a request will run as. One whose token is bad is refused later, as a visitor. */
export function roleOf(headers: Headers, keys: Keys) {
  const token = headers.get('authorization')?.replace(/^Bearer\s+/i, '') ?? headers.get('apikey');
  return claimsOf(token ?? '', keys).then(
    ({ role }) => role,
    () => 'anon' as const,
  );
}
