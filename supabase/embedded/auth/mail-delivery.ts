import type { App } from '@supabase/lite';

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
