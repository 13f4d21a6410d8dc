import { jest } from '@jest/globals';
import { rmSync } from 'node:fs';
import { releasesIn, testSite } from '../testing/test-site';

const live = { shell: '1.0.0-a', mortgage: '1.0.0-a' };
const lateFile = '/releases/mortgage/1.0.0-a/late.js';
const down = () => Promise.reject(new Error('down'));

let site;
beforeEach(async () => {
  site = await testSite();
  await site.release({}, { 'entry.js': 'entry', 'late.js': 'late' });
});
afterEach(() => site.folder.remove());

const health = async () => (await site.get('/healthz')).json();

test('pages are served from the last registry while the store fails, and the log says so once', async () => {
  const { readLive } = site.store;
  await site.get('/');
  site.store.readLive = down;

  expect(await releasesIn(site.get('/'))).toEqual(live);
  expect(await health()).toMatchObject({ status: 'ok', revision: 2, store: 'unreachable' });
  expect(site.logged).toEqual([expect.stringContaining('the last registry is served')]);

  site.store.readLive = readLive;
  await site.release({ release: 'next' });
  expect(await releasesIn(site.get('/'))).toEqual({ ...live, mortgage: 'next' });
  expect(await health()).toMatchObject({ store: 'ok' });
});

test('only the first visitor waits for a store that hangs', async () => {
  await site.get('/');
  site.store.readLive = jest.fn(() => new Promise(() => {}));

  expect(await releasesIn(site.get('/'))).toEqual(live);
  expect(await releasesIn(site.get('/'))).toEqual(live);
  expect(site.store.readLive).toHaveBeenCalledTimes(1);
});

test('a store that fails between the live state and a descriptor loses no app', async () => {
  await site.get('/');
  await site.release({ release: 'next' });
  site.store.readFile = down;

  expect(await releasesIn(site.get('/'))).toEqual(live);
});

test("with its folder gone the server still has the live releases' files", async () => {
  await site.get('/');
  const readFile = jest.spyOn(site.store, 'readFile');
  // Until it has been fetched ahead, serving a file starts by reading its descriptor.
  do {
    readFile.mockClear();
    await site.get(lateFile);
  } while (readFile.mock.calls.some(([, file]) => file === 'descriptor.json'));
  rmSync(site.folder.path, { recursive: true });

  expect(await releasesIn(site.get('/'))).toEqual(live);
  expect(await (await site.get(lateFile)).text()).toBe('late');
});

test('a server that never reached its store says that it cannot answer', async () => {
  site.store.readLive = down;

  expect((await site.get('/')).status).toBe(503);
  expect(await health()).toMatchObject({ status: 'unavailable', store: 'unreachable' });
});
