import anyAscii from 'any-ascii';
import type { LeasedMail, MailingSite } from '../mail/compose-mail';

export interface Sms {
  /** E.164. */
  to: string;
  text: string;
}

export type SendSms = (sms: Sms) => Promise<void>;

const segmentLength = 160;
/** Kept even when a long address then needs a second segment. */
const fewestLetters = 50;

/** One letter outside GSM-7 would cut a segment to 70, and the rest of ASCII counts double. */
const toGsm = (text: string) =>
  anyAscii(
    text
      .replace(/(?:GH)?[₵¢] ?/gi, 'GHS ')
      .replaceAll('×', 'x')
      .replace(/\p{Extended_Pictographic}/gu, ' '),
  )
    .replace(/[\s[\]{}\\^|~`]+/g, ' ')
    .trim();

export function composeSms(
  { address, body, link }: Pick<LeasedMail, 'address' | 'body' | 'link'>,
  { siteName, siteUrl }: MailingSite,
): Sms {
  const ending = link ? ` ${siteUrl}${link}` : '';
  const room = Math.max(segmentLength - ending.length, fewestLetters);
  const words = toGsm(`${siteName}: ${body}`);
  const fitted = words.length > room ? `${words.slice(0, room - 3).trimEnd()}...` : words;
  return { to: address, text: fitted + ending };
}
