import type { OwnerDatabase } from '../database/engine';
import type { Account } from './account';
import type { MailKind } from './mail-kinds';

interface AccountMail {
  account: Account;
  kind: MailKind;
  token: string | null;
  destination: string;
}

// A link's token leaves `auth.users` when it is used.
const unusedMail = `
  select
    token,
    token is null or sent_at > now() - interval '1 minute' as "isTooRecent"
  from embedded.account_mail
  join auth.users on users.id = user_id
  where user_id = $1
    and kind = $2
    and sent_at > now() - interval '1 day'
    and (token is null or token in (confirmation_token, recovery_token))
`;

/** The last day's mail of this kind, unless its link has been used. */
export async function findUnusedMail(owner: OwnerDatabase, { id }: Account, kind: MailKind) {
  type Found = Pick<AccountMail, 'token'> & { isTooRecent: boolean };
  return (await owner.query<Found>(unusedMail, [id, kind]))[0];
}

const record = `
  insert into embedded.account_mail (user_id, kind, token, destination)
  values ($1, $2, $3, $4)
  on conflict (user_id, kind) do update
  set token = excluded.token, destination = excluded.destination, sent_at = now()
`;

// Lite's own token derives from a short code, and it limits no guesses.
const storeToken = {
  signup: `update auth.users set confirmation_token = $2, confirmation_sent_at = now() where id = $1`,
  recovery: `update auth.users set recovery_token = $2, recovery_sent_at = now() where id = $1`,
};

export async function recordMail(owner: OwnerDatabase, mail: AccountMail) {
  const { account, kind, token, destination } = mail;
  await owner.query(record, [account.id, kind, token, destination]);
  if (kind !== 'registered') await owner.query(storeToken[kind], [account.id, token]);
}

export async function forgetMail(owner: OwnerDatabase, { id }: Account, kind: MailKind) {
  await owner.query('delete from embedded.account_mail where user_id = $1 and kind = $2', [
    id,
    kind,
  ]);
}
