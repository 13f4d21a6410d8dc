import { z } from 'zod';
import type { Step } from '../mail/repeat';
import type { ServiceCall } from '../mail/service-calls';
import { paystackApi, PaystackRefusal, type PaystackAccess } from './paystack';

const leasedPayment = z.object({
  reference: z.string(),
  amount: z.number(),
  email: z.string().nullable(),
  returnPath: z.string(),
  hasCheckout: z.boolean(),
  refund: z.enum(['due', 'sent', 'failed']).nullable(),
  refundId: z.number().nullable(),
});

type LeasedPayment = z.infer<typeof leasedPayment>;

interface PaymentOptions {
  call: ServiceCall;
  paystack: PaystackAccess;
  siteUrl: string;
  log: (message: string) => void;
}

/**
 * Asks Paystack about the next payment that is due, and passes the answer to the database, which
 * decides what it means. After a failure or a crash the payment is due again when its lease ends.
 */
export function paymentStep({ call, paystack, siteUrl, log }: PaymentOptions): Step {
  const api = paystackApi(paystack);
  const report = (reference: string) => (error: unknown) =>
    void log(`Payment ${reference}: ${String(error)}`);
  const unlessRefused = (reference: string) => (error: unknown) => {
    if (!(error instanceof PaystackRefusal)) throw error;
    return report(reference)(error);
  };

  async function open({ reference, amount, email, returnPath }: LeasedPayment) {
    const order = { reference, amount, email, callback_url: siteUrl + returnPath };
    const checkout = await api.initialize(order).catch(report(reference));
    await call('record_checkout', { reference, checkout_url: checkout?.authorization_url });
  }

  async function refundOf({ reference, refund, refundId }: LeasedPayment, status: string) {
    if (status === 'reversed') return undefined;
    if (refund === 'sent' && refundId) return api.readRefund(refundId);
    if (!refund || refund === 'failed') return undefined;
    // It was asked for before a crash, and its id is lost.
    if (/^reversal/.test(status)) return { id: null, status: 'pending' };
    const sent = refund === 'due' && (await api.refund(reference).catch(unlessRefused(reference)));
    return sent || { id: null, status: 'failed' };
  }

  async function check(payment: LeasedPayment) {
    const { reference } = payment;
    const found = await api.verify(reference).catch(unlessRefused(reference));
    const status = found?.status ?? 'abandoned';
    const refund = await refundOf(payment, status);
    const news = { ...found, status, refund_id: refund?.id, refund_status: refund?.status };
    await call('record_transaction', { ...news, reference });
  }

  return async () => {
    const payment = leasedPayment.nullable().parse(await call('lease_payment'));
    if (!payment) return 'idle';
    await (payment.hasCheckout ? check : open)(payment).catch(report(payment.reference));
    return 'worked';
  };
}
