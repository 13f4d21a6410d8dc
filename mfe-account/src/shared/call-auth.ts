import type { SiteConfig } from '@efie/contract';

/** The code of a token that is forged, expired or spent. */
export const tokenRefused = 'token_refused';

interface AuthRequest {
  method: string;
  accessToken?: string;
  body?: object;
}

/**
 * Calls Supabase Auth and leaves this browser's login alone. The site's client would log it in,
 * over whoever is logged in now, and can do nothing without a refresh token.
 */
export async function callAuth<Answer>(
  { supabaseUrl, supabaseKey }: SiteConfig,
  path: string,
  { method, accessToken = supabaseKey, body }: AuthRequest,
) {
  const response = await fetch(`${supabaseUrl}/auth/v1/${path}`, {
    method,
    headers: {
      apikey: supabaseKey,
      authorization: `Bearer ${accessToken}`,
      'content-type': 'application/json',
    },
    body: body && JSON.stringify(body),
  }).catch(() => undefined);
  const answer: unknown = (await response?.json().catch(() => undefined)) ?? {};
  if (response?.ok) return { data: answer as Answer, error: null };

  const { error_code, msg } = answer as { error_code?: string; msg?: string };
  const wasRefused = response?.status === 401 || response?.status === 403;
  return {
    error: {
      code: wasRefused ? tokenRefused : error_code,
      message: msg ?? 'The server could not be reached. Check your connection.',
    },
  };
}
