import { createTransport } from 'nodemailer';
import { isLoopback } from '../loopback';
import { UndeliverableError, type SendMail } from './mail';
import { refusesRecipient } from './refuses-recipient';

/** None of the characters that could begin a second address, a comment or a header. */
const oneAddress = /^[^\s\p{Cc}@,;:<>()[\]"\\]+@[^\s\p{Cc}@,;:<>()[\]"\\]+$/u;

function transportTo(smtpUrl: string) {
  const { password, hostname } = new URL(smtpUrl);
  return createTransport({
    url: smtpUrl,
    requireTLS: password !== '' && !isLoopback(hostname),
    // Far shorter than a lease, so that a hung server cannot make two workers send one mail.
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
  });
}

/** Connects and logs in, and gives what went wrong, if anything did. */
export const smtpFault = (smtpUrl: string) =>
  transportTo(smtpUrl)
    .verify()
    .then(
      () => undefined,
      (error: Error) => error.message.replace(/\p{Cc}+/gu, ' '),
    );

export function smtpSender(smtpUrl: string, from: { name: string; address: string }): SendMail {
  const transport = transportTo(smtpUrl);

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
        headers: {
          'Auto-Submitted': 'auto-generated',
          ...(unsubscribeUrl && {
            // Unfolded, because some mail programs miss a link that starts on the next line.
            'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }),
        },
      });
    } catch (error) {
      throw refusesRecipient(error) ? new UndeliverableError((error as Error).message) : error;
    }
  };
}
