import type { App } from '@supabase/lite';
import { queueMail } from './mail-delivery';
import { codeMail, linkMail, type LinkType } from './mail-wording';

type Mailer = NonNullable<App['_mailer']>;

export function createMailer(siteUrl: string): Mailer {
  const sendLink =
    (type: LinkType): Mailer['sendConfirmation'] =>
    (to, token, _code, details) => {
      const link = new URL('/auth/v1/verify', siteUrl);
      const redirect = details?.redirectTo ?? siteUrl;
      link.search = new URLSearchParams({ token, type, redirect_to: redirect }).toString();
      return Promise.resolve(queueMail({ to, ...linkMail(type, link.href, details?.newEmail) }));
    };

  return {
    sendConfirmation: sendLink('signup'),
    sendRecovery: sendLink('recovery'),
    sendMagicLink: sendLink('magiclink'),
    sendEmailChange: sendLink('email_change'),
    sendReauthentication: (to, code) => Promise.resolve(queueMail({ to, ...codeMail(code) })),
  };
}
