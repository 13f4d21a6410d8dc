import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import { useFrom } from '../../shared/use-from';

const kept = z.object({ resetToken: z.string().check(z.regex(/^[\w-]+\.[\w-]+\.[\w-]+$/)) });

/**
 * The token of a reset link, from the fragment that Supabase sends or from `?access_token=`. It moves
 * to history state, which survives a reload but is not shown, copied or sent anywhere.
 */
export function useResetToken(): string | undefined {
  const location = useLocation();
  const navigate = useNavigate();
  const cleanAddress = useFrom().keepingFrom(location.pathname);
  const inAddress =
    new URLSearchParams(location.hash.slice(1)).get('access_token') ??
    new URLSearchParams(location.search).get('access_token');
  const token = kept.safeParse(inAddress ? { resetToken: inAddress } : location.state).data
    ?.resetToken;

  useEffect(() => {
    if (!inAddress || !token) return;
    void navigate(cleanAddress, { replace: true, state: { resetToken: token } });
  }, [inAddress, token, cleanAddress, navigate]);

  return token;
}
