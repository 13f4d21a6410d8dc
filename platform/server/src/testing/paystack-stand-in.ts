import { Hono } from 'hono';
import { html } from 'hono/html';
import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { serveStandIn } from './serve-stand-in';

const order = z.object({
  email: z.email(),
  amount: z.int().positive(),
  currency: z.enum(['GHS', 'KES', 'NGN', 'ZAR', 'USD']),
  reference: z.string().regex(/^[a-z\d.=-]+$/i),
  callback_url: z.url(),
  channels: z.array(z.enum(['card', 'bank', 'ussd', 'qr', 'eft', 'mobile_money', 'bank_transfer'])),
});

type Transaction = z.infer<typeof order> & { status: string; channel: string };

const answer = (data: object) => Response.json({ status: true, message: 'Done', data });
const refusal = (status: number, message: string) =>
  Response.json({ status: false, message }, { status });

/** The calls that Efie makes, as Paystack's OpenAPI file describes them, and a checkout page. */
export async function startPaystack() {
  const secretKey = 'sk_test_stand_in';
  const transactions = new Map<string, Transaction>();
  const refunds: { id: number; status: string; transaction: string }[] = [];
  const state = { isDown: false };

  const app = new Hono()
    .get('/checkout/:reference', (context) =>
      context.html(
        html`<link rel="icon" href="data:," />
          <form method="post"><button>Approve</button></form>`,
      ),
    )
    .post('/checkout/:reference', (context) => {
      const found = transactions.get(context.req.param('reference'));
      if (!found) return context.notFound();
      found.status = 'success';
      return context.redirect(`${found.callback_url}?reference=${found.reference}`, 303);
    })
    .use(async (context, next) => {
      if (state.isDown) return context.text('Bad gateway', 502);
      const isKnown = context.req.header('authorization') === `Bearer ${secretKey}`;
      return isKnown ? next() : refusal(401, 'Invalid key');
    })
    .post('/transaction/initialize', async (context) => {
      const { data } = order.safeParse(await context.req.json());
      if (!data) return refusal(400, 'Invalid parameters');
      const { reference } = data;
      if (transactions.has(reference)) return refusal(400, 'Duplicate Transaction Reference');
      transactions.set(reference, { ...data, status: 'abandoned', channel: 'mobile_money' });
      const authorization_url = new URL(`/checkout/${reference}`, context.req.url).href;
      return answer({ authorization_url, access_code: reference, reference });
    })
    .get('/transaction/verify/:reference', (context) => {
      const found = transactions.get(context.req.param('reference'));
      return found ? answer(found) : refusal(404, 'Transaction reference not found');
    })
    .post('/refund', async (context) => {
      const { transaction } = await context.req.json<{ transaction: string }>();
      const found = transactions.get(transaction);
      if (found?.status !== 'success') return refusal(400, 'Transaction cannot be refunded');
      found.status = 'reversal-pending';
      const refund = { id: refunds.length + 1, status: 'pending', transaction };
      refunds.push(refund);
      return answer(refund);
    })
    .get('/refund/:id', (context) => {
      const found = refunds[Number(context.req.param('id')) - 1];
      return found ? answer(found) : refusal(404, 'Refund not found');
    });

  /** A request to post to the site. */
  function webhook(event: string, data: object, key = secretKey) {
    const body = JSON.stringify({ event, data });
    const signature = createHmac('sha512', key).update(body).digest('hex');
    return { method: 'POST', body, headers: { 'x-paystack-signature': signature } };
  }

  return { ...(await serveStandIn(app)), secretKey, transactions, refunds, state, webhook };
}
