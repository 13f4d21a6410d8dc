// What a healthy S3 server cannot be made to do. The rest is tested against a real one.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { bucketStore, nothingLive } from '..';

let server, store, objects, fault;
const revision = { ...nothingLive, revision: 1 };

beforeEach(async () => {
  objects = new Map();
  server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = await buffer(request);
    const now = url.includes('/live/') || fault === 'ignores conditions' ? fault : undefined;
    if (now && now !== 'ignores conditions') fault = undefined;

    if (typeof now === 'number') return response.writeHead(now).end();
    if (method === 'GET')
      return response.writeHead(objects.has(url) ? 200 : 404).end(objects.get(url));
    if (objects.has(url) && headers['if-none-match'] && now !== 'ignores conditions') {
      return response.writeHead(412).end();
    }
    objects.set(url, body);
    return now === 'loses the answer' ? request.socket.destroy() : response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/releases`;
  store = bucketStore({ url, region: 'test', accessKeyId: 'id', secretAccessKey: 'secret' });
});
afterEach(() => {
  server.closeAllConnections();
  server.close();
});

test.each([409, 503, 'loses the answer'])('a write succeeds after one fault: %s', async (given) => {
  fault = given;
  expect(await store.writeLive(revision)).toBe(true);
  expect(fault).toBeUndefined();
  expect(await store.readLive()).toEqual(revision);
});

test("a repeated write does not take another writer's revision for its own", async () => {
  objects.set('/releases/live/1.json', Buffer.from('{}'));
  fault = 409;
  expect(await store.writeLive(revision)).toBe(false);
});

test('a server that ignores conditional writes is refused', async () => {
  fault = 'ignores conditions';
  await expect(store.writeLive(revision)).rejects.toThrow('ignores conditional writes');
  expect(objects.has('/releases/live/1.json')).toBe(false);
});
