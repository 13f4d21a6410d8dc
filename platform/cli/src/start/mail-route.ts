import { folderInbox, inboxPath, isLoopback, smtpSender } from '@efie/server';
import type { SendMail, SiteOptions } from '@efie/server';
import { join } from 'node:path';
import type { Settings } from '../settings';

interface MailRoute extends Pick<SiteOptions, 'inbox'> {
  send: SendMail;
  /** Tells the operator where mail goes. */
  notice: string;
}

export function mailRoute(settings: Settings, config: SiteOptions['config']): MailRoute {
  const { SMTP_URL: smtpUrl, MAIL_FROM: from } = settings;
  if (smtpUrl && from) {
    return {
      send: smtpSender(smtpUrl, { ...from, name: from.name || config.siteName }),
      notice: `Mail is sent through ${new URL(smtpUrl).host}`,
    };
  }

  const inbox = folderInbox(join(settings.EFIE_DATA_DIR, 'inbox'));
  if (isLoopback(settings.HOST) && isLoopback(new URL(config.siteUrl).hostname)) {
    return { send: inbox.deliver, inbox, notice: `Mail arrives at ${config.siteUrl}${inboxPath}` };
  }
  return {
    send: inbox.deliver,
    notice:
      'Mail reaches nobody: set SMTP_URL. The local inbox is closed unless HOST and SITE_URL are loopback.',
  };
}
