import type { Handler } from '../handler';
import { kibibytes, type Service } from '../service';
import { welcomeFor } from './account-mail';
import type { AuthContext } from './context';
import { authError } from './errors';
import { finishGoogleSignIn, startGoogleSignIn } from './google';
import { requestLink } from './link-requests';
import { isPasswordSignIn } from './password-sign-in';
import { refuseAccounts } from './refused-accounts';
import { throttleSignIn } from './sign-in-throttle';
import { signUp } from './sign-up';
import { redirectToSiteOnly } from './site-redirects';
import { hideUnconfirmedAccounts } from './unconfirmed-accounts';
import { updateUser } from './update-user';
import { followLink, verifyLink } from './verify-link';

const prefix = '/auth/v1/';

/** Only these routes are served: Lite's magic links make a confirmed account for any address. */
export function authService(lite: Handler, context: AuthContext): Service {
  const issueSession = refuseAccounts(lite, context.refusedAccounts);
  const signIn = throttleSignIn(hideUnconfirmedAccounts(issueSession, context), context);
  // Lite revokes a token before it makes the next, and a second tab between the two is logged out.
  const refresh: Handler = (request) => context.exclusively('refresh', () => issueSession(request));
  const routes: Record<string, Handler> = {
    'GET health': lite,
    'GET settings': lite,
    'POST signup': signUp(lite, context),
    'POST resend': requestLink(context, welcomeFor),
    'POST recover': requestLink(context, () => 'recovery'),
    'GET verify': followLink(lite, context),
    'POST verify': verifyLink(lite, context),
    'POST token': (request) => (isPasswordSignIn(request) ? signIn : refresh)(request),
    'GET authorize': startGoogleSignIn(lite),
    'GET callback': finishGoogleSignIn(lite, context.owner),
    'GET user': lite,
    'PUT user': updateUser(lite, context),
    'POST logout': lite,
  };

  const route: Handler = async (request) => {
    const { method, path } = request;
    const handle = routes[`${method} ${path.slice(prefix.length)}`];
    return handle ? handle(request) : authError(404, 'not_found', 'Not found');
  };
  return {
    prefix,
    allowBody: () => ({ bytes: kibibytes(64) }),
    handle: redirectToSiteOnly(route, context.siteUrl),
  };
}
