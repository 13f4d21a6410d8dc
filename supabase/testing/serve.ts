// The entry of a test backend's process.
import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { startEmbeddedBackend, type Mail } from '../embedded';
import type { ProcessMessage, ProcessOptions } from './backend-process';
import { createControl, type Control } from './control';
import { googleClient } from './google/mock-google';
import { rerouteGoogle } from './google/reroute';

const options = JSON.parse(process.argv[2] ?? '') as ProcessOptions;
const report = (message: ProcessMessage) => process.send?.(message);
process.on('disconnect', () => process.exit());

async function obey(control: Control, request: Request) {
  const [name, ...parameters] = (await request.json()) as [keyof Control, ...never[]];
  try {
    const action: (...parameters: never[]) => unknown = control[name];
    return Response.json({ result: await action(...parameters) });
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    return Response.json({ error: { message, code } });
  }
}

async function serve() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  // A pause between two tests must not race the server's closing of an idle connection.
  server.keepAliveTimeout = 0;
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  if (options.mockGoogleUrl) rerouteGoogle(options.mockGoogleUrl);
  const mails: Mail[] = [];
  const backend = await startEmbeddedBackend({
    ...options,
    siteUrl: url,
    google: options.mockGoogleUrl ? googleClient : undefined,
    sendMail: (mail) => Promise.resolve(void mails.push(mail)),
    onProgress: (progress) => report({ progress }),
  });
  const { publishableKey, secretKey } = backend;
  const control = createControl(backend, url, mails);

  const listener = getRequestListener(
    (request, { incoming }) =>
      request.headers.get('x-test-control') === secretKey
        ? obey(control, request)
        : backend.fetch(request, incoming.socket.remoteAddress),
    { overrideGlobalObjects: false },
  );
  server.on('request', (request, response) => void listener(request, response));
  server.on('upgrade', (request, socket, head) => backend.upgrade(request, socket, head));
  process.on('message', () => void backend.close().then(() => process.exit(0)));
  report({ ready: { url, publishableKey, secretKey } });
}

await serve().catch((error: Error) => report({ failure: error.message }));
