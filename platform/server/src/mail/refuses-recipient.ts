import { z } from 'zod';

const refusal = z.object({
  command: z.enum(['RCPT TO', 'DATA']),
  responseCode: z.number().min(500),
  response: z.string(),
});

/** RFC 3463: no such mailbox or domain, a bad or moved address, and a disabled mailbox. */
const recipientStatuses = ['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.2.1'];
const mailboxCodes = [550, 551, 553];
const aboutSender = /sender|sending|\bfrom\b/i;
const aboutUs =
  /relay|auth|log ?in|verif|spf|dkim|dmarc|\bip\b|client|helo|dns|block|listed|blacklist|banned|spam|reputation|policy|denied|permit|allowed|quota|limit|too many|full/i;

/**
 * Servers check the sender, the login and the right to relay only once they know the recipient, and
 * refuse those with the same codes. Those are the operator's to repair, so mail waits for that.
 */
export function refusesRecipient(error: unknown) {
  const { data } = refusal.safeParse(error);
  if (!data) return false;

  const words = data.response.replace(/\S+@\S+|https?:\S+/g, '');
  const status = /^\d{3}[ -]#?(5\.\d+\.\d+)/.exec(words)?.[1];
  if (status) return recipientStatuses.includes(status) && !aboutSender.test(words);
  return (
    data.command === 'RCPT TO' &&
    mailboxCodes.includes(data.responseCode) &&
    ![aboutSender, aboutUs].some((pattern) => pattern.test(words))
  );
}
