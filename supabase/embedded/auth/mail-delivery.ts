import type { App } from '@supabase/lite';
import type { OwnerDatabase } from '../database/engine';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html?: string;
}

export type SendMail = (mail: Mail) => Promise<void>;

const sendNothing = () => Promise.resolve();

/**
 * Lite sends mail inside its transaction, where a slow mail server would hold the database's only
 * session. It is given this instead, and `account-mail.ts` sends afterwards.
 */
export const silentMailer: NonNullable<App['_mailer']> = {
  sendConfirmation: sendNothing,
  sendRecovery: sendNothing,
  sendMagicLink: sendNothing,
  sendEmailChange: sendNothing,
  sendReauthentication: sendNothing,
};

// Its link has just been replaced by the new mail's.
const dropEarlier = `
  delete from private.outbox
  where is_secret and sent_at is null and address = $1 and subject = $2
`;

const keep = `
  insert into private.outbox (recipient_id, address, subject, body, html, is_secret, stale_at)
  select id, email, $2, $3, $4, true, now() + interval '1 day'
  from auth.users
  where email = $1
`;

/** Someone is waiting, so it is sent at once. If that fails, the outbox tries while its link lasts. */
export async function sendOrKeep(mail: Mail, send: SendMail, owner: Pick<OwnerDatabase, 'query'>) {
  const { to, subject, text, html = null } = mail;
  await owner.query(dropEarlier, [to, subject]);
  await send(mail).catch(() => owner.query(keep, [to, subject, text, html]));
}
