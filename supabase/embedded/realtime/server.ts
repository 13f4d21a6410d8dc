import { Mutex, Semaphore } from 'async-mutex';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { Engine } from '../database/engine';
import { parseJson } from '../handler';
import type { Keys } from '../keys';
import { changeSchema } from './change';
import type { Channel } from './channel';
import { serveClient } from './client-session';
import { prepareDelivery } from './deliver-change';
import { changesChannel } from './triggers';

const keepAliveMilliseconds = 60_000;

/** Lite has no realtime, so this serves `postgres_changes` from PostgreSQL's notifications. */
export async function startRealtime({ owner, listen }: Engine, keys: Keys) {
  const server = new WebSocketServer({ noServer: true, maxPayload: 64 * 1024 });
  const clients = new Set<Map<string, Channel>>();
  const inOrder = new Mutex();
  // Enough to keep up with a few writers, and too few for a bulk change to hold up a page.
  const reading = new Semaphore(8);

  function onMessage(payload: string) {
    const { data: change } = changeSchema.safeParse(parseJson(payload));
    if (!change) return;
    const channels = () => [...clients].flatMap((client) => [...client.values()]);
    const prepared = reading.runExclusive(() => prepareDelivery(owner, change, channels()));
    void inOrder.runExclusive(async () => (await prepared)());
  }
  // A client that is cut off joins again, and then asks for what it has missed.
  const dropClients = () => server.clients.forEach((client) => client.terminate());
  await listen(changesChannel, { onMessage, onGap: dropClients });

  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer) {
    const [path, query] = (request.url ?? '').split('?');
    if (path !== '/realtime/v1/websocket') return void socket.destroy();

    const apiKey = new URLSearchParams(query).get('apikey');
    if (apiKey !== keys.publishableKey && apiKey !== keys.secretKey) {
      socket.on('error', () => socket.destroy());
      socket.end('HTTP/1.1 401 Unauthorized\r\nConnection: close\r\n\r\n', () => socket.destroy());
      return;
    }
    // A phone that loses its signal never says goodbye.
    request.socket.setKeepAlive(true, keepAliveMilliseconds);
    server.handleUpgrade(request, socket, head, (client) => {
      const channels = serveClient(client, apiKey, keys, owner);
      clients.add(channels);
      client.on('close', () => clients.delete(channels));
    });
  }

  function stop() {
    clients.clear();
    dropClients();
    return inOrder.runExclusive(() => Promise.resolve(server.close()));
  }

  return { upgrade, stop };
}
