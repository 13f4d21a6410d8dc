import { createHmac, timingSafeEqual } from 'node:crypto';
import type { ApiRequest } from '../handler';
import { findAccount } from './account';
import type { AuthContext } from './context';

const cookie = /(?:^|;\s*)efie-browser=([\da-f]{64})(?:;|$)/;
const aYearInSeconds = 365 * 24 * 60 * 60;

/** It covers the password's hash, so a new password makes every other browser a stranger again. */
async function proofFor({ owner, secret }: AuthContext, email: string) {
  const hash = (await findAccount(owner, email))?.passwordHash ?? '';
  return createHmac('sha256', secret).update(`known browser ${email} ${hash}`).digest('hex');
}

/** Whether this browser has given or set the account's present password before. */
export async function isKnownBrowser(context: AuthContext, request: ApiRequest, email: string) {
  const shown = cookie.exec(request.headers.get('cookie') ?? '')?.[1];
  if (!shown) return false;
  return timingSafeEqual(Buffer.from(shown), Buffer.from(await proofFor(context, email)));
}

/** The cookie signs nobody in. It only keeps strangers' wrong passwords from counting here. */
export async function rememberBrowser(context: AuthContext, response: Response, email: string) {
  const secure = context.siteUrl.startsWith('https:') ? '; Secure' : '';
  const scope = `Path=/auth/v1/token; Max-Age=${aYearInSeconds}; HttpOnly; SameSite=Strict${secure}`;
  const remembering = new Response(response.body, response);
  remembering.headers.append(
    'set-cookie',
    `efie-browser=${await proofFor(context, email)}; ${scope}`,
  );
  return remembering;
}
