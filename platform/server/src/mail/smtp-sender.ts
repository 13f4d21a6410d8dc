import { createTransport } from 'nodemailer';
import { z } from 'zod';
import { isLoopback } from '../loopback';
import { UndeliverableError, type SendMail } from './mail';

/** None of the characters that could begin a second address, a comment or a header. */
const oneAddress = /^[^\s\p{Cc}@,;:<>()[\]"\\]+@[^\s\p{Cc}@,;:<>()[\]"\\]+$/u;

/** A refused login or sender is the operator's to mend, so mail waits for that. */
const refusalOfTheMail = z.object({
  command: z.enum(['RCPT TO', 'DATA']),
  responseCode: z.number().min(500),
  message: z.string(),
});

export function smtpSender(smtpUrl: string, from: { name: string; address: string }): SendMail {
  const { password, hostname } = new URL(smtpUrl);
  const transport = createTransport({
    url: smtpUrl,
    requireTLS: password !== '' && !isLoopback(hostname),
    // Far shorter than a lease, so that a hung server cannot make two workers send one mail.
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
  });

  return async ({ to, subject, text, html, messageId, unsubscribeUrl }) => {
    if (!oneAddress.test(to)) throw new UndeliverableError('The recipient is not one address.');
    try {
      await transport.sendMail({
        from,
        to: { name: '', address: to },
        subject,
        text,
        html,
        messageId,
        headers: { 'Auto-Submitted': 'auto-generated' },
        ...(unsubscribeUrl && { list: { unsubscribe: unsubscribeUrl } }),
      });
    } catch (error) {
      const refusal = refusalOfTheMail.safeParse(error).data;
      throw refusal ? new UndeliverableError(refusal.message) : error;
    }
  };
}
