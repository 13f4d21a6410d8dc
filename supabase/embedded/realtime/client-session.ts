import { Mutex } from 'async-mutex';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { OwnerDatabase } from '../database/engine';
import { parseJson } from '../handler';
import type { Keys } from '../keys';
import { subscriptionSchema, type Channel, type Subscription } from './channel';
import { claimsOf } from '../claims';
import { readFilter } from './filter';

const maximumChannels = 100;
const unsupportedData = 1003;

const reference = z.string().nullable();
/** Phoenix's frame: the join's reference, the message's reference, topic, event and payload. */
const frameSchema = z.tuple([reference, reference, z.string(), z.string(), z.unknown()]);
const payloadSchema = z.object({
  access_token: z.string().nullish(),
  config: z
    .object({ postgres_changes: z.array(subscriptionSchema).max(20).default([]) })
    .prefault({}),
});

type Frame = z.infer<typeof frameSchema>;

/** Speaks to one supabase-js client, and gives the live map of its channels by topic. */
export function serveClient(socket: WebSocket, apiKey: string, keys: Keys, owner: OwnerDatabase) {
  const channels = new Map<string, Channel>();
  const send = (...frame: Frame) => socket.send(JSON.stringify(frame));

  async function join([joinReference, , topic, , payload]: Frame) {
    const { access_token: token, config } = payloadSchema.parse(payload);
    if (channels.size >= maximumChannels) throw new Error('Too many channels');
    const accepted = config.postgres_changes.map((wanted, index) => ({ ...wanted, id: index + 1 }));
    const claims = await claimsOf(token ?? apiKey, keys);
    const subscriptions: Subscription[] = [];
    for (const { filter, ...source } of accepted) {
      const table = { schema: source.schema, table: source.table ?? '*' };
      subscriptions.push({
        ...source,
        filter: filter ? await readFilter(owner, table, filter) : undefined,
      });
    }
    channels.set(topic, {
      claims,
      subscriptions,
      push: (change) => send(joinReference, null, topic, 'postgres_changes', change),
    });
    return { postgres_changes: accepted };
  }

  async function answer(frame: Frame) {
    const [, , topic, event, payload] = frame;
    const channel = channels.get(topic);
    if (event === 'phx_join') return join(frame);
    if (event === 'phx_leave') channels.delete(topic);
    else if (event === 'access_token' && channel) {
      // Until the new token proves good, the channel has no more rights than its key.
      channel.claims = await claimsOf(apiKey, keys);
      channel.claims = await claimsOf(payloadSchema.parse(payload).access_token ?? apiKey, keys);
    } else if (event !== 'heartbeat') throw new Error(`Unsupported event: ${event}`);
    return {};
  }

  async function receive(text: string) {
    const { data: frame } = frameSchema.safeParse(parseJson(text));
    if (!frame) return socket.close(unsupportedData);
    const reply = await answer(frame).then(
      (response) => ({ status: 'ok', response }),
      (error: Error) => ({ status: 'error', response: { reason: error.message } }),
    );
    send(frame[0], frame[1], frame[2], 'phx_reply', reply);
  }

  const inOrder = new Mutex();
  socket.on('message', (data: Buffer) => void inOrder.runExclusive(() => receive(data.toString())));
  socket.on('error', () => socket.terminate());
  return channels;
}
