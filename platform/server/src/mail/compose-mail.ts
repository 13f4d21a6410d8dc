import { z } from 'zod';
import type { OutgoingMail } from './mail';

export const leasedMail = z.object({
  id: z.number(),
  attempt: z.number(),
  messageId: z.string(),
  address: z.string(),
  subject: z.string(),
  body: z.string(),
  html: z.string().nullish(),
  link: z.string().nullable(),
  unsubscribeLink: z.string().nullable(),
});

export type LeasedMail = z.infer<typeof leasedMail>;

export interface MailingSite {
  siteName: string;
  siteUrl: string;
}

export function composeMail(mail: LeasedMail, { siteName, siteUrl }: MailingSite): OutgoingMail {
  // Joined rather than resolved, because `//host` would resolve to another site.
  const onSite = (path: string | null) => (path ? siteUrl + path : undefined);
  const unsubscribeUrl = onSite(mail.unsubscribeLink);
  const paragraphs = [
    mail.body.trimEnd(),
    onSite(mail.link),
    `-- \n${siteName}`,
    unsubscribeUrl && `To stop emails like this one:\n${unsubscribeUrl}`,
  ];

  return {
    to: mail.address,
    subject: mail.subject,
    text: `${paragraphs.filter(Boolean).join('\n\n')}\n`,
    html: mail.html ?? undefined,
    messageId: `<${mail.messageId}@${new URL(siteUrl).hostname}>`,
    unsubscribeUrl,
  };
}
