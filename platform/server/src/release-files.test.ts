import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { testSite } from './testing/test-site';

const script = 'console.log("mortgage");';
const url = '/releases/mortgage/1.0.0-a/entry.js';

let site;
beforeEach(async () => {
  site = await testSite();
  await site.release({}, { 'entry.js': script });
});
afterEach(() => site.folder.remove());

const stored = (file) => join(site.folder.path, 'mortgage/1.0.0-a', file);

test.each([
  ['gzip, br', 'br', brotliDecompressSync],
  ['gzip, br;q=0', 'gzip', gunzipSync],
  ['', null, (content) => content],
])(
  'a browser that accepts "%s" gets %s, to keep for a year',
  async (accepted, encoding, decode) => {
    const response = await site.get(url, { 'accept-encoding': accepted });

    expect(response.headers.get('content-encoding')).toBe(encoding);
    expect(response.headers.get('cache-control')).toBe('public, max-age=31536000, immutable');
    expect(decode(Buffer.from(await response.arrayBuffer())).toString()).toBe(script);
  },
);

test('a file that could open as a page may run nothing', async () => {
  await site.release(
    { release: 'drawn' },
    { 'entry.js': script, 'a.html': '<p>', 'b.svg': '<svg/>' },
  );
  const policyOf = async (file) =>
    (await site.get(`/releases/mortgage/drawn/${file}`)).headers.get('content-security-policy');

  expect([await policyOf('a.html'), await policyOf('b.svg')]).toEqual(['sandbox', 'sandbox']);
});

test("an open tab still gets its release's files after a promotion", async () => {
  await site.release({ release: 'next' });

  expect(await (await site.get(url)).text()).toBe(script);
});

test.each([
  '/releases/mortgage/1.0.0-a/other.js',
  '/releases/mortgage/1.0.0-a/constructor',
  '/releases/mortgage/unknown/entry.js',
  '/releases/mortgage/1.0.0-a/..%2F..%2F_live%2F1.json',
  '/releases/mortgage',
  '/main.js',
  '/properties/logo.png',
  '/_system/info',
])('%s is a plain 404', async (path) => {
  const response = await site.get(path);

  expect([response.status, await response.text()]).toEqual([404, 'Not found']);
  expect(response.headers.get('cache-control')).toBe('private, no-cache');
});

test.each([
  ['changed', (path) => writeFileSync(path, 'changed')],
  ['removed', rmSync],
])('a file that was %s in the store is not served, and the log says so', async (_name, damage) => {
  damage(stored('entry.js'));

  expect((await site.get(url, { 'accept-encoding': 'br' })).status).toBe(404);
  expect(site.logged).toEqual([expect.stringContaining('mortgage/1.0.0-a/entry.js')]);
});

test('a damaged compressed copy gives way to the plain file', async () => {
  writeFileSync(stored('entry.js.br'), 'damaged');

  expect(await (await site.get(url, { 'accept-encoding': 'br' })).text()).toBe(script);
});

test('a remote with a damaged descriptor costs only itself', async () => {
  writeFileSync(stored('descriptor.json'), '{');

  expect(await (await site.get('/registry.json')).json()).toMatchObject({
    shell: { app: 'shell' },
    remotes: [],
  });
});
