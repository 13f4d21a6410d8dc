import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { siteReleases } from './site-releases';
import { sampleBuild } from './testing';
import { largestUploadBytes } from './upload';

const token = 'efie_test';

async function withServer(answer: RequestListener, use: (url: string) => Promise<void>) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`).finally(() => {
    server.close();
    server.closeAllConnections();
  });
}

// Making a client sends nothing.
test.each([
  [{ url: 'efie.example', token }, "is not a site's address"],
  [{ url: 'http://efie.example', token }, 'only over https'],
  [{ url: 'http://localhost', token: 'two\nlines' }, 'That is not a token'],
])('%j is refused', (access, message) => {
  expect(() => siteReleases(access)).toThrow(message);
});

test.each<[string, RequestListener]>([
  ['a page', (_request, response) => response.end('<!doctype html>')],
  ['a redirect', (_request, response) => response.writeHead(307, { location: '/' }).end()],
  ['a dropped connection', (request) => request.socket.destroy()],
])('%s in place of an answer means that the site is unavailable', async (_name, answer) => {
  await withServer(answer, (url) =>
    expect(siteReleases({ url, token }).list()).rejects.toMatchObject({ kind: 'unavailable' }),
  );
});

test('a build that is too large is refused before it is sent', async () => {
  const build = sampleBuild();
  build.files.set('large.bin', Buffer.alloc(largestUploadBytes));

  await withServer(
    (_request, response) => response.end('{}'),
    (url) => expect(siteReleases({ url, token }).publish(build)).rejects.toThrow('30 MB at most'),
  );
});
