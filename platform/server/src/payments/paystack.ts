import { z } from 'zod';

export interface PaystackAccess {
  url: string;
  secretKey: string;
}

/** Paystack has understood and said no, so asking again would not help. */
export class PaystackRefusal extends Error {}

const envelope = z.object({ message: z.string().default(''), data: z.unknown().optional() });
const checkout = z.object({ authorization_url: z.url({ protocol: /^https?$/ }) });
const refund = z.object({ id: z.number(), status: z.string() });
const transaction = z.object({
  status: z.string(),
  amount: z.int(),
  currency: z.string(),
  channel: z.string().nullish(),
});

interface Order {
  reference: string;
  email: string | null;
  /** In pesewas. */
  amount: number;
  callback_url: string;
}

export function paystackApi({ url, secretKey }: PaystackAccess) {
  async function ask<Data>(path: string, shape: z.ZodType<Data>, body?: object) {
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${secretKey}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(15_000),
    });
    const { message, data } = envelope.parse(await response.json());
    if (response.ok) return shape.parse(data);
    const Failure = [400, 404].includes(response.status) ? PaystackRefusal : Error;
    throw new Failure(`Paystack answered ${response.status}: ${message}`);
  }

  return {
    initialize: (order: Order) =>
      ask('/transaction/initialize', checkout, {
        ...order,
        currency: 'GHS',
        channels: ['mobile_money', 'card', 'bank', 'bank_transfer'],
      }),
    verify: (reference: string) =>
      ask(
        `/transaction/verify/${reference}`,
        transaction.extend({ reference: z.literal(reference) }),
      ),
    refund: (reference: string) => ask('/refund', refund, { transaction: reference }),
    readRefund: (id: number) => ask(`/refund/${id}`, refund),
  };
}

/** Why Paystack cannot be used, if it cannot. With a good key it looks for the reference, and finds none. */
export const paystackFault = (access: PaystackAccess) =>
  paystackApi(access)
    .verify('PAY-0')
    .then(
      () => undefined,
      (error: Error) => (error instanceof PaystackRefusal ? undefined : error.message),
    );
