import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';

export interface Handlers {
  fetch: (request: Request, bindings: HttpBindings) => Response | Promise<Response>;
  upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
}

const starting: Handlers = {
  fetch: () =>
    new Response('The site is starting. This page reloads by itself.', {
      status: 503,
      headers: { 'Retry-After': '3', Refresh: '3', 'Cache-Control': 'no-store' },
    }),
  upgrade: (_request, socket) => socket.destroy(),
};

/** Takes the port at once, so that a busy one is reported before any slow work, not after it. */
export async function listen(host: string, port: number) {
  let handlers = starting;
  const server = createServer(
    // Room for a very long query, which is clipped and answered, not refused.
    { maxHeaderSize: 128 * 1024 },
    (request, response) => void answer(request, response),
  );
  const answer = getRequestListener(
    (request, bindings) => handlers.fetch(request, bindings as HttpBindings),
    { overrideGlobalObjects: false },
  );
  server.on('upgrade', (request, socket, head) => handlers.upgrade(request, socket, head));
  await once(server.listen(port, host), 'listening');

  const bound = server.address() as AddressInfo;

  return {
    address: bound.address,
    port: bound.port,
    serve: (ready: Handlers) => void (handlers = ready),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export type Listener = Awaited<ReturnType<typeof listen>>;
