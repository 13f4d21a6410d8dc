import type { Inbox } from './inbox/inbox';
import type { Step } from './mail/repeat';
import type { ServiceCall } from './mail/service-calls';
import type { PaystackAccess } from './payments/paystack';
import type { SendSms } from './sms/compose-sms';

export interface Gateways {
  /** Unset when no text message can be sent. With an inbox, they stay on this machine. */
  sms?: { send: SendSms; inbox?: Inbox };
  smsPerDay: number;
  /** From and until, in Ghana time. */
  smsHours: [number, number];
  payments: PaystackAccess | 'simulated' | 'off';
}

export const paystackIn = (gateways?: Gateways) =>
  typeof gateways?.payments === 'object' ? gateways.payments : undefined;

/** Tells the database, which enforces the rules, what this server can do. */
export function gatewayStep(call: ServiceCall, gateways: Gateways): Step {
  const { sms, smsPerDay, smsHours, payments } = gateways;
  return async () => {
    await call('set_gateways', {
      sms: sms ? (sms.inbox ? 'inbox' : 'arkesel') : 'off',
      sms_per_day: smsPerDay,
      sms_from: smsHours[0],
      sms_until: smsHours[1],
      payments: paystackIn(gateways) ? 'paystack' : payments,
    });
    return 'idle';
  };
}
