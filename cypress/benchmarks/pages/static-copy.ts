import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { brotliCompressSync } from 'node:zlib';

/** Serves a page as one file from memory, with its styles and no script. Its pictures are the site's. */
export async function serveStaticCopy(address: string) {
  const { origin, pathname } = new URL(address);
  const html = (await (await fetch(address)).text()).replace(
    /<script[^]*?<\/script>|<link rel="preload" as="(script|style)"[^>]*>/g,
    '',
  );
  const file = brotliCompressSync(html);
  const server = createServer(({ url: path, headers }, response) => {
    if (path === pathname) {
      response.writeHead(200, { 'Content-Type': 'text/html', 'Content-Encoding': 'br' }).end(file);
    } else {
      forward(origin, { path, headers }, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
      ).end();
    }
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${pathname}`,
    stop: () => server.close().closeAllConnections(),
  };
}
