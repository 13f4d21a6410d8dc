import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { listen } from './listen';

/** A server with one request in hand, which it answers when it is told to. */
async function busyServer() {
  const listener = await listen('127.0.0.1', 0);
  const url = `http://127.0.0.1:${listener.port}`;
  let answered;
  const answer = await new Promise((arrived) => {
    listener.serve({ fetch: () => new Promise(arrived) });
    answered = fetch(url).catch((error) => error);
  });
  return { listener, url, answer, answered };
}

test('a stop refuses new requests, and finishes the one in hand', async () => {
  const { listener, url, answer, answered } = await busyServer();
  const closed = listener.close();
  await expect(fetch(url)).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });

  answer(new Response('finished'));
  await closed;
  const response = await answered;
  expect(await response.text()).toBe('finished');
  expect(response.headers.get('connection')).toBe('close');
});

test('a request that never ends does not keep the server from stopping', async () => {
  const { listener, answered } = await busyServer();
  await listener.close(0);
  expect(await answered).toMatchObject({ message: 'fetch failed' });
});

test('of a flood of pages the newest hundred are served, and a health check passes them all', async () => {
  const listener = await listen('127.0.0.1', 0);
  const started = [];
  listener.serve({ fetch: ({ url }) => new Response(String(started.push(new URL(url).pathname))) });
  const ask = (path, more = '') => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n${more}\r\n`;
  const socket = connect(listener.port, '127.0.0.1');
  socket.write(ask('/page').repeat(130) + ask('/healthz', 'Connection: close\r\n'));

  const statuses = (await text(socket)).match(/(?<=HTTP\/1.1 )\d+/g).map(Number);
  expect(statuses).toEqual([...Array(30).fill(503), ...Array(101).fill(200)]);
  expect(started[0]).toBe('/healthz');
  await listener.close();
});
