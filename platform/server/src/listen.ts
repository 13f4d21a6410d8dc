import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { takeTurns } from './page-turns';
import { withinDeadline } from './within-deadline';

interface Handlers {
  fetch: (request: Request, bindings: HttpBindings) => Response | Promise<Response>;
  /** Without it, every WebSocket is refused. */
  upgrade?: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
}

const starting: Handlers = {
  fetch: () =>
    new Response('The site is starting. This page reloads by itself.', {
      status: 503,
      headers: { 'Retry-After': '3', Refresh: '3', 'Cache-Control': 'no-store' },
    }),
};

// Longer than a proxy keeps an idle connection, or it would send a request down one that is closing.
const keepAliveTimeout = 75_000;

/** Takes the port at once, so that a busy one is reported before any slow work, not after it. */
export async function listen(host: string, port: number) {
  let handlers = starting;
  const inHand = new Set<ServerResponse>();
  const server = createServer(
    // Room for a very long query, which is clipped and answered, not refused.
    { maxHeaderSize: 128 * 1024, keepAliveTimeout },
    (_request, response) => {
      inHand.add(response);
      response.once('close', () => inHand.delete(response));
    },
  );
  const answer = getRequestListener(
    (request, bindings) => handlers.fetch(request, bindings as HttpBindings),
    { overrideGlobalObjects: false },
  );
  takeTurns(server, (request, response) => void answer(request, response));
  server.on('upgrade', (request, socket, head) =>
    handlers.upgrade ? handlers.upgrade(request, socket, head) : socket.destroy(),
  );
  await once(server.listen({ port, host, backlog: 4096 }), 'listening');

  const bound = server.address() as AddressInfo;

  return {
    address: bound.address,
    port: bound.port,
    serve: (ready: Handlers) => void (handlers = ready),
    /** Takes no new connection, and gives the requests in hand this long to finish. */
    async close(graceMilliseconds = 10_000) {
      server.close();
      const finishing = [...inHand].map((response) => {
        // Tells the client to send its next request elsewhere.
        response.shouldKeepAlive = false;
        return once(response, 'close');
      });
      await withinDeadline(Promise.all(finishing), graceMilliseconds).catch(() => undefined);
      server.closeAllConnections();
    },
  };
}

export type Listener = Awaited<ReturnType<typeof listen>>;
