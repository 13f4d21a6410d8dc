import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import * as z from 'zod/mini';
import { fromIn, useFrom } from './use-from';

const linkToken = z.object({
  /** Unspent, until its page's button is pressed. */
  tokenHash: z.optional(z.string().check(z.regex(/^[\w-]+$/))),
  /** Of the login that a reset link made. */
  accessToken: z.optional(z.string().check(z.regex(/^[\w-]+\.[\w-]+\.[\w-]+$/))),
});

export type LinkToken = z.infer<typeof linkToken>;

/**
 * The token of a mailed link: `?token_hash=`, or an `access_token` in the fragment or the query. It
 * moves to history state, which survives a reload but is not shown, copied or sent anywhere.
 */
export function useLinkToken(): LinkToken {
  const { pathname, search, hash, ...location } = useLocation();
  const navigate = useNavigate();
  const query = new URLSearchParams(search);
  const cleanAddress = useFrom().keepingFrom(pathname, fromIn(query.get('redirect_to')));
  const inAddress = {
    tokenHash: query.get('token_hash') ?? undefined,
    accessToken:
      new URLSearchParams(hash.slice(1)).get('access_token') ??
      query.get('access_token') ??
      undefined,
  };
  const isInAddress = Boolean(inAddress.tokenHash ?? inAddress.accessToken);
  const { tokenHash, accessToken } =
    linkToken.safeParse(isInAddress ? inAddress : location.state).data ?? {};

  useEffect(() => {
    if (!isInAddress || !(tokenHash ?? accessToken)) return;
    void navigate(cleanAddress, { replace: true, state: { tokenHash, accessToken } });
  }, [isInAddress, tokenHash, accessToken, cleanAddress, navigate]);

  return { tokenHash, accessToken };
}
