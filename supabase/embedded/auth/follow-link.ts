import type { Handler } from '../handler';
import type { AuthContext } from './context';
import { mailKinds } from './mail-kinds';
import { tagRecoverySession } from './recovery-session';

const destinationOf = 'select destination from embedded.account_mail where token = $1';

/** Whoever asked for a link chose where it leads, so that is kept here and not in the mail. */
export function followLink(next: Handler, { owner, siteUrl }: AuthContext): Handler {
  return async (request) => {
    const url = new URL(request.url);
    const token = url.searchParams.get('token') ?? '';
    const [mail] = /^\w+$/.test(token)
      ? await owner.query<{ destination: string }>(destinationOf, [token])
      : [];
    const kind = url.searchParams.get('type') === 'recovery' ? 'recovery' : 'signup';
    // The site may have moved since the mail was sent.
    const { pathname, search } = new URL(mail?.destination ?? mailKinds[kind].page, siteUrl);
    url.searchParams.set('redirect_to', siteUrl + pathname + search);
    const response = await next({ ...request, url });
    if (kind === 'recovery') await tagRecoverySession(owner, response);
    return response;
  };
}
