import { arkeselSender, folderInbox, type Gateways } from '@efie/server';
import { join } from 'node:path';
import type { Settings } from '../settings';
import { isPublic } from './exposure';

function chooseSms(settings: Settings, siteUrl: string): [Gateways['sms'], string] {
  const { ARKESEL_URL: url, ARKESEL_API_KEY: key, ARKESEL_SENDER: sender } = settings;
  if (key) {
    const send = arkeselSender({ url, key, sender });
    return [{ send }, `Text messages are sent through ${new URL(url).host}`];
  }
  if (isPublic(settings)) return [undefined, 'No text message is sent without ARKESEL_API_KEY'];

  const inbox = folderInbox(join(settings.EFIE_DATA_DIR, 'inbox', 'sms'));
  return [
    { inbox, send: (sms) => inbox.deliver({ ...sms, subject: 'Text message' }) },
    `Text messages arrive at ${siteUrl}/_sms`,
  ];
}

function choosePayments(settings: Settings): [Gateways['payments'], string] {
  const { PAYSTACK_URL: url, PAYSTACK_SECRET_KEY: secretKey } = settings;
  if (secretKey) {
    const mode = secretKey.startsWith('sk_test_') ? ', with a test key: no money moves' : '';
    return [{ url, secretKey }, `Payments go through ${new URL(url).host}${mode}`];
  }
  return isPublic(settings)
    ? ['off', 'No payment is taken without PAYSTACK_SECRET_KEY']
    : ['simulated', 'Payments are simulated'];
}

/** Stand-ins take the place of missing keys only on a site that nobody else can reach. */
export function chooseGateways(settings: Settings, siteUrl: string) {
  const [sms, smsNotice] = chooseSms(settings, siteUrl);
  const [payments, paymentNotice] = choosePayments(settings);
  const { EFIE_SMS_PER_DAY: smsPerDay, EFIE_SMS_HOURS: smsHours } = settings;
  return { sms, smsPerDay, smsHours, payments, notices: [smsNotice, paymentNotice] };
}
