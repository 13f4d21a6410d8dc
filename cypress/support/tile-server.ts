import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const tile = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256">
  <rect width="256" height="256" fill="#e4ead9" stroke="#c9d2b8" />
</svg>`;

/** Stands in for the map company. It is on another origin, so the content policy must admit it. */
export async function startTileServer() {
  const server = createServer((_request, response) =>
    response.writeHead(200, { 'Content-Type': 'image/svg+xml' }).end(tile),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    template: `http://127.0.0.1:${(server.address() as AddressInfo).port}/{z}/{x}/{y}.svg`,
    stop: () => server.close().closeAllConnections(),
  };
}
