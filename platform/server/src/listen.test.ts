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
