import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { createHmac, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import type { ServiceCall } from '../mail/service-calls';

const mostBytes = 200_000;

const named = z.string().nullish();
const event = z.object({ data: z.object({ reference: named, transaction_reference: named }) });

/** A webhook only says which payment to ask Paystack about, so its order and repeats do not matter. */
export function webhookRoutes(secretKey: string, call: ServiceCall) {
  return new Hono().post(
    '/webhooks/paystack',
    bodyLimit({ maxSize: mostBytes, onError: (context) => context.text('Too large', 413) }),
    async (context) => {
      const body = Buffer.from(await context.req.arrayBuffer());
      const wanted = createHmac('sha512', secretKey).update(body).digest();
      const given = Buffer.from(context.req.header('x-paystack-signature') ?? '', 'hex');
      if (given.length !== wanted.length || !timingSafeEqual(given, wanted)) {
        return context.text('The signature is wrong.', 401);
      }

      const { data } = event.safeParse(await context.req.json().catch(() => null)).data ?? {};
      const reference = data?.transaction_reference ?? data?.reference;
      if (reference) await call('queue_payment_check', { reference });
      return context.text('Received.');
    },
  );
}
