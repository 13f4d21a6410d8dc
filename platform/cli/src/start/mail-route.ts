import { folderInbox, inboxPath, smtpFault, smtpSender } from '@efie/server';
import type { SendMail, SiteOptions } from '@efie/server';
import { join } from 'node:path';
import { OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import { isPublic } from './exposure';

interface MailRoute extends Pick<SiteOptions, 'inbox'> {
  send: SendMail;
  /** Tells the operator where mail goes, once the mail server has been tried. */
  notice: Promise<string>;
}

const cannotSend = (reason: string) =>
  `WARNING: mail cannot be sent, and waits at /admin/mail. ${reason}`;

export function mailRoute(settings: Settings, config: SiteOptions['config']): MailRoute {
  const { SMTP_URL: smtpUrl, MAIL_FROM: from } = settings;
  if (smtpUrl === 'off') {
    const reason = 'SMTP_URL is off.';
    return {
      send: () => Promise.reject(new Error(reason)),
      notice: Promise.resolve(cannotSend(reason)),
    };
  }

  if (smtpUrl && from) {
    const { host } = new URL(smtpUrl);
    return {
      send: smtpSender(smtpUrl, { ...from, name: from.name || config.siteName }),
      // A mail server's outage is no reason to keep the whole site down.
      notice: smtpFault(smtpUrl).then((fault) =>
        fault ? cannotSend(`${host}: ${fault}`) : `Mail is sent through ${host}`,
      ),
    };
  }

  if (isPublic(settings)) {
    throw new OperatorError(
      'A public site needs SMTP_URL and MAIL_FROM, or its mail reaches nobody. To start without sending mail, set SMTP_URL=off.',
    );
  }
  const inbox = folderInbox(join(settings.EFIE_DATA_DIR, 'inbox'));
  const notice = Promise.resolve(`Mail arrives at ${config.siteUrl}${inboxPath}`);
  return { send: inbox.deliver, inbox, notice };
}
