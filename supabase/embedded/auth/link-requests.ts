import { z } from 'zod';
import type { Handler } from '../handler';
import { findAccount, type Account } from './account';
import { mailAccount } from './account-mail';
import type { AuthContext } from './context';
import { emailField, invalidEmail, readFields } from './fields';
import type { MailKind } from './mail-kinds';

const linkRequest = z.object({ email: emailField });

/** Lite's "too soon" goes only to an address with an account. Here every address gets one answer. */
export function requestLink(
  context: AuthContext,
  kindFor: (account: Account) => MailKind,
): Handler {
  return async (request) => {
    const email = readFields(linkRequest, request).data?.email;
    if (!email) return invalidEmail();

    const account = await findAccount(context.owner, email);
    const failure = account && (await mailAccount(context, request, account, kindFor(account)));
    return failure ?? Response.json({});
  };
}
