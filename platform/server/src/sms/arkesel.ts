import { z } from 'zod';
import { UndeliverableError } from '../mail/mail';
import type { SendSms } from './compose-sms';

type Access = Record<'url' | 'key', string>;

const answer = z.object({ status: z.string(), message: z.string(), data: z.unknown() }).partial();

async function ask({ url, key }: Access, path: string, body?: object) {
  const response = await fetch(`${url}/api/v2/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { 'api-key': key, 'content-type': 'application/json' },
    body: JSON.stringify(body),
    redirect: 'error',
    signal: AbortSignal.timeout(30_000),
  });
  const { status, message, data } =
    answer.safeParse(await response.json().catch(() => undefined)).data ?? {};
  if (status === 'success') return data;
  // An empty balance or a wrong key can be put right, so a message waits.
  throw new Error(`Arkesel answered ${response.status}: ${message ?? 'no reason given'}`);
}

export const arkeselSender =
  (access: Access & { sender: string }): SendSms =>
  async ({ to, text }) => {
    const message = { sender: access.sender, message: text, recipients: [to.replace('+', '')] };
    if (JSON.stringify(await ask(access, 'sms/send', message))?.includes('"invalid numbers":["')) {
      throw new UndeliverableError('Arkesel says that the number is invalid.');
    }
  };

/** How many messages are paid for. */
export const arkeselBalance = async (access: Access) =>
  z.object({ sms_balance: z.coerce.number() }).parse(await ask(access, 'clients/balance-details'))
    .sms_balance;
