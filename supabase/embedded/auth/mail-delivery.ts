import { AsyncLocalStorage } from 'node:async_hooks';
import type { Handler } from '../handler';
import { authError } from './errors';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html?: string;
}

export type SendMail = (mail: Mail) => Promise<void>;

const requestMails = new AsyncLocalStorage<Mail[]>();

export function queueMail(mail: Mail) {
  requestMails.getStore()?.push(mail);
}

const noSender: SendMail = () => Promise.reject(new Error('No mail sender is configured.'));

/**
 * Lite sends mail inside its transaction, where a slow mail server would hold the database's only
 * session, and a sender that uses the database would wait for ever. Mail goes out afterwards.
 */
export function deliverMail(next: Handler, sendMail = noSender): Handler {
  return async (request) => {
    const mails: Mail[] = [];
    const response = await requestMails.run(mails, () => next(request));
    if (response.status >= 400) return response;
    try {
      for (const mail of mails) await sendMail(mail);
      return response;
    } catch (error) {
      console.error('An account e-mail could not be sent:', error);
      return authError(500, 'unexpected_failure', 'Error sending email');
    }
  };
}
