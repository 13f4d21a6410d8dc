import type { SiteConfig } from '@efie/contract';
import type { Secret } from '../../shared/secret';

export interface ResetLink {
  config: SiteConfig;
  token: Secret;
}

/** The code of a token that is forged, expired or spent. */
export const tokenRefused = 'token_refused';

interface AuthAnswer {
  email?: string;
  error_code?: string;
  msg?: string;
}

/**
 * Calls Supabase Auth as the link's reader. The site's client could do so only by logging this
 * browser in, over whoever is logged in now, and not at all without a refresh token.
 */
export async function callWithToken(
  { config, token }: ResetLink,
  method: string,
  path: string,
  body?: object,
) {
  const response = await fetch(`${config.supabaseUrl}/auth/v1/${path}`, {
    method,
    headers: {
      apikey: config.supabaseKey,
      authorization: `Bearer ${token.reveal()}`,
      'content-type': 'application/json',
    },
    body: body && JSON.stringify(body),
  }).catch(() => undefined);
  const answer = ((await response?.json().catch(() => undefined)) ?? {}) as AuthAnswer;
  if (response?.ok) return { data: answer.email, error: null };

  const wasRefused = response?.status === 401 || response?.status === 403;
  return {
    error: { code: wasRefused ? tokenRefused : answer.error_code, message: answer.msg ?? '' },
  };
}
