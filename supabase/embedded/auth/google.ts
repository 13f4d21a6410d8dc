import type { OwnerDatabase } from '../database/engine';
import type { Handler } from '../handler';

/** Lite hands Google every parameter that it is given, the page to return to included. */
export function startGoogleSignIn(lite: Handler): Handler {
  return async (request) => {
    const url = new URL(request.url);
    for (const name of [...url.searchParams.keys()]) {
      if (!['provider', 'prompt', 'redirect_to'].includes(name)) url.searchParams.delete(name);
    }
    const response = await lite({ ...request, url });
    const location = response.headers.get('location');
    if (!location) return response;

    const consentScreen = new URL(location);
    consentScreen.searchParams.delete('redirect_to');
    return new Response(null, { status: 302, headers: { location: consentScreen.href } });
  };
}

const forgetUnverified = `
  delete from auth.users
  where email_confirmed_at is null
    and id in (select user_id from auth.identities where provider = 'google')
`;

/**
 * Lite keeps an account for an address that Google has not verified. Its maker could enter it
 * through Google once the address's real owner had confirmed it.
 */
export function finishGoogleSignIn(lite: Handler, owner: OwnerDatabase): Handler {
  return async (request) => {
    const response = await lite(request);
    const wasUnverified = response.headers.get('location')?.includes('email_needs_verification');
    if (wasUnverified) await owner.query(forgetUnverified);
    return response;
  };
}
