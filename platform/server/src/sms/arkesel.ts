import { z } from 'zod';
import { UndeliverableError } from '../mail/mail';
import type { SendSms } from './compose-sms';

const answer = z.object({ status: z.string(), message: z.string(), data: z.unknown() }).partial();

export const arkeselSender =
  ({ url, key, sender }: Record<'url' | 'key' | 'sender', string>): SendSms =>
  async ({ to, text }) => {
    const response = await fetch(`${url}/api/v2/sms/send`, {
      method: 'POST',
      headers: { 'api-key': key, 'content-type': 'application/json' },
      body: JSON.stringify({ sender, message: text, recipients: [to.replace('+', '')] }),
      redirect: 'error',
      signal: AbortSignal.timeout(30_000),
    });
    const { status, message, data } =
      answer.safeParse(await response.json().catch(() => undefined)).data ?? {};

    if (JSON.stringify(data)?.includes('"invalid numbers":["')) {
      throw new UndeliverableError('Arkesel says that the number is invalid.');
    }
    // An empty balance or a wrong key can be put right, so the message waits.
    if (status !== 'success') {
      throw new Error(`Arkesel answered ${response.status}: ${message ?? 'no reason given'}`);
    }
  };
