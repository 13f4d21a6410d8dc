import { z } from 'zod';
import { replaceJson, type Handler } from '../handler';
import type { AuthContext } from './context';
import { authError } from './errors';
import { readFields } from './fields';
import { mailKinds } from './mail-kinds';
import { sessionIdOf } from './session-id';

const destinationOf = `
  select destination
  from embedded.account_mail
  join auth.users on users.id = user_id
  where token = $1
    and not $2::text::jsonb ? email
`;

/**
 * Whoever asked for a link chose where it leads, so that is kept here and not in the mail. A
 * refused account's link becomes an unknown one, which Lite answers as spent.
 */
async function findLink(context: AuthContext, token: string, type: string | null) {
  const { owner, siteUrl, refusedAccounts = [] } = context;
  const kind = type === 'recovery' ? 'recovery' : 'signup';
  const values = [token, JSON.stringify(refusedAccounts)];
  const [mail] = /^\w+$/.test(token)
    ? await owner.query<{ destination: string }>(destinationOf, values)
    : [];
  // The site may have moved since the mail was sent.
  const { pathname, search } = new URL(mail?.destination ?? mailKinds[kind].page, siteUrl);
  return { type: kind, token: mail ? token : 'unknown', redirect_to: siteUrl + pathname + search };
}

/** Lite's tokens do not say how a login was made, so a link's session is tagged. */
const tagSession = ({ owner }: AuthContext, accessToken: string, type: string) =>
  owner.query('update auth.sessions set tag = $2 where id = $1', [sessionIdOf(accessToken), type]);

const linkFields = z.object({ token_hash: z.string(), type: z.string() });

/** What a link's page sends on a press. Typed codes are not served: Lite limits no guesses. */
export function verifyLink(lite: Handler, context: AuthContext): Handler {
  return async (request) => {
    const fields = readFields(linkFields, request).data;
    if (!fields) return authError(400, 'validation_failed', 'Verify requires a token hash');

    const { type, token, redirect_to } = await findLink(context, fields.token_hash, fields.type);
    const body = Buffer.from(JSON.stringify({ type, token_hash: token }));
    const response = await lite({ ...request, body });
    if (!response.ok) return response;

    const session = (await response.json()) as { access_token: string };
    await tagSession(context, session.access_token, type);
    return replaceJson(response, { ...session, redirect_to });
  };
}

/** Supabase's other form of link, which leads to its page with the session in the fragment. */
export function followLink(lite: Handler, context: AuthContext): Handler {
  return async (request) => {
    const url = new URL(request.url);
    const { searchParams: query } = url;
    const link = await findLink(context, query.get('token') ?? '', query.get('type'));
    url.search = new URLSearchParams(link).toString();
    const response = await lite({ ...request, url });

    const fragment = response.headers.get('location')?.split('#').at(-1);
    const accessToken = new URLSearchParams(fragment).get('access_token');
    if (accessToken) await tagSession(context, accessToken, link.type);
    return response;
  };
}
