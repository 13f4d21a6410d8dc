import { randomBytes } from 'node:crypto';
import type { ApiRequest } from '../handler';
import type { Account } from './account';
import type { AuthContext } from './context';
import { authError } from './errors';
import { returnAllowance, takeAllowance } from './mail-allowance';
import { mailKinds, type MailKind } from './mail-kinds';
import { accountMailWording } from './mail-wording';

// Lite's own token derives from a short code, and it limits no guesses.
const storeToken = {
  signup: `update auth.users set confirmation_token = $2, confirmation_sent_at = now() where id = $1`,
  recovery: `update auth.users set recovery_token = $2, recovery_sent_at = now() where id = $1`,
};

/**
 * Sends the mail, or quietly does not when the address has had its share, which leaves the last
 * link working. Gives a refusal only if the mail server failed.
 */
export async function mailAccount(
  { owner, exclusively, siteUrl, sendMail }: AuthContext,
  request: ApiRequest,
  account: Account,
  kind: MailKind,
): Promise<Response | undefined> {
  const token = kind === 'registered' ? null : randomBytes(32).toString('hex');
  const wanted = request.url.searchParams.get('redirect_to');
  const destination = wanted && wanted !== siteUrl ? wanted : mailKinds[kind].page;
  const mail = { account, kind, token, destination };
  const mayMail = await exclusively('account mail', async () => {
    if (!(await takeAllowance(owner, mail))) return false;
    // In the same turn: until it is stored, the next request would take the link for a used one.
    if (kind !== 'registered') await owner.query(storeToken[kind], [account.id, token]);
    return true;
  });
  if (!mayMail) return undefined;

  const path = token ? `/auth/v1/verify?token=${token}&type=${kind}` : mailKinds[kind].page;
  try {
    if (!sendMail) throw new Error('No mail sender is configured.');
    await sendMail({ to: account.email, ...accountMailWording(kind, siteUrl + path) });
    return undefined;
  } catch (error) {
    console.error('An account e-mail could not be sent:', error);
    await returnAllowance(owner, mail);
    return authError(500, 'unexpected_failure', 'Error sending email');
  }
}

/** What an address gets when someone registers it, or asks for its confirmation again. */
export const welcomeFor = ({ isConfirmed }: Account) => (isConfirmed ? 'registered' : 'signup');
