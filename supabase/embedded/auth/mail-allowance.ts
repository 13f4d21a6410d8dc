import type { OwnerDatabase } from '../database/engine';
import type { Account } from './account';
import type { MailKind } from './mail-kinds';

interface PlannedMail {
  account: Account;
  kind: MailKind;
  token: string | null;
  destination: string;
}

/** Tags and dots give one mailbox many spellings, which all count as one, as in the outbox. */
const mailboxOf = (email: string) => email.replace(/\+[^@]*|\.(?=.*@)/g, '');

// Mail whose address has been confirmed since did not go to a stranger, and stops counting.
const toUnconfirmedMailbox = `
  select
  from embedded.account_mail
  join auth.users on users.id = account_mail.user_id
  where account_mail.mailbox = $3
    and users.email_confirmed_at is null
    and account_mail.sent_at > now() - interval '1 day'
`;

// Nor does a link that has been used.
const ofSameKind = `
  select
  from embedded.account_mail
  join auth.users on users.id = account_mail.user_id
  where user_id = $1
    and kind = $2
    and (token is null or token = users.recovery_token)
    and sent_at > now() - case kind when 'recovery' then interval '1 minute' else '1 day' end
`;

const recordUnless = (recentMail: string) => `
  insert into embedded.account_mail (user_id, kind, mailbox, token, destination)
  select $1::uuid, $2::text, $3::text, $4, $5
  where not exists (${recentMail})
  on conflict (user_id, kind) do update
  set token = excluded.token, destination = excluded.destination, sent_at = now()
  returning kind
`;

/** Records the mail and answers true, unless its address has had as much as it may. */
export async function takeAllowance(owner: OwnerDatabase, mail: PlannedMail) {
  const { account, kind, token, destination } = mail;
  const record = recordUnless(account.isConfirmed ? ofSameKind : toUnconfirmedMailbox);
  const values = [account.id, kind, mailboxOf(account.email), token, destination];
  return (await owner.query(record, values)).length > 0;
}

export async function returnAllowance(owner: OwnerDatabase, { account, kind }: PlannedMail) {
  const forget = 'delete from embedded.account_mail where user_id = $1 and kind = $2';
  await owner.query(forget, [account.id, kind]);
}
