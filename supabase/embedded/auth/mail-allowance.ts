import type { Account } from './account';
import type { AuthContext } from './context';
import { limitsOf } from './limits';

const aDay = 24 * 60;

/** Tags, and at Gmail dots, give one mailbox many spellings. */
const mailboxOf = (email: string) =>
  email.replace(/\+[^@]*|\.(?=.*@(gmail|googlemail)\.com$)/g, '');

/**
 * Counts the mail and answers true, unless it is one too many. This keeps a mailbox from being
 * flooded, without letting one visitor use up what its owner needs.
 */
export async function takeAllowance(
  context: AuthContext,
  { email, isConfirmed }: Account,
  sender: string,
  hasWorkingLink: boolean,
) {
  const mailbox = mailboxOf(email);
  const limits = limitsOf(context, [
    { key: `mail from ${sender} to ${mailbox}`, most: 3, minutes: aDay },
    { key: `mail to ${mailbox}`, most: 10, minutes: aDay },
  ]);
  // Other spellings are endless, so they are owed nothing until they are confirmed.
  const isOwed = !hasWorkingLink && (isConfirmed || email === mailbox);
  if (!isOwed && (await limits.areReached())) return false;
  await limits.count();
  return true;
}
