import type { Account } from './account';
import { createRecentCounter } from './recent-counter';

const aDay = 24 * 60 * 60_000;

/** Tags, and at Gmail dots, give one mailbox many spellings. */
const mailboxOf = (email: string) =>
  email.replace(/\+[^@]*|\.(?=.*@(gmail|googlemail)\.com$)/g, '');

/** Keeps a mailbox from being flooded, without letting one visitor use up what its owner needs. */
export function createMailAllowance() {
  const senders = createRecentCounter(3, aDay);
  const mailboxes = createRecentCounter(10, aDay);

  /** Counts the mail and answers true, unless it is one too many. */
  return ({ email, isConfirmed }: Account, sender: string, hasWorkingLink: boolean) => {
    const mailbox = mailboxOf(email);
    const counts = [
      { counter: senders, key: `${mailbox} ${sender}` },
      { counter: mailboxes, key: mailbox },
    ];
    // Other spellings are endless, so they are owed nothing until they are confirmed.
    const isOwed = !hasWorkingLink && (isConfirmed || email === mailbox);
    if (!isOwed && counts.some(({ counter, key }) => counter.isExhausted(key))) return false;
    counts.forEach(({ counter, key }) => counter.add(key));
    return true;
  };
}

export type MailAllowance = ReturnType<typeof createMailAllowance>;
