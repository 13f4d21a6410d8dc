import { randomBytes } from 'node:crypto';
import type { ApiRequest } from '../handler';
import type { Account } from './account';
import type { AuthContext } from './context';
import { authError } from './errors';
import { takeAllowance } from './mail-allowance';
import { mailKinds, type MailKind } from './mail-kinds';
import { accountMailWording } from './mail-wording';
import { findUnusedMail, forgetMail, recordMail } from './mailed-links';

/**
 * Sends the mail, or quietly does not when it is one too many. A link that still works is sent
 * again, so that nobody can spoil it by asking. Gives a refusal only if the mail server failed.
 */
export async function mailAccount(
  context: AuthContext,
  request: ApiRequest,
  account: Account,
  kind: MailKind,
): Promise<Response | undefined> {
  const { owner, exclusively, siteUrl, siteName, sendMail } = context;
  const { page } = mailKinds[kind];
  const wanted = request.url.searchParams.get('redirect_to');
  const destination = wanted && wanted !== siteUrl ? wanted : page;

  const mail = await exclusively('account mail', async () => {
    const last = await findUnusedMail(owner, account, kind);
    if (last?.isTooRecent) return undefined;
    if (!(await takeAllowance(context, account, request.peerAddress ?? '', Boolean(last))))
      return undefined;

    const token = kind === 'registered' ? null : (last?.token ?? randomBytes(32).toString('hex'));
    await recordMail(owner, { account, kind, token, destination });
    return { path: token ? `${page}?token_hash=${token}&type=${kind}` : page, isFirst: !last };
  });
  if (!mail) return undefined;

  try {
    if (!sendMail) throw new Error('No mail sender is configured.');
    const wording = accountMailWording(kind, siteName, siteUrl + mail.path);
    await sendMail({ to: account.email, ...wording });
    return undefined;
  } catch (error) {
    console.error('An account e-mail could not be sent:', error);
    if (mail.isFirst) await forgetMail(owner, account, kind);
    return authError(500, 'unexpected_failure', 'Error sending email');
  }
}

/** What an address gets when someone registers it, or asks for its confirmation again. */
export const welcomeFor = ({ isConfirmed }: Account) => (isConfirmed ? 'registered' : 'signup');
