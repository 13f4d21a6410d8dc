import { testSite } from '../testing/test-site';

let site;
beforeEach(async () => (site = await testSite()));
afterEach(() => site.folder.remove());

const releaseShell = (release, files) =>
  site.release({ app: 'shell', release }, { 'entry.js': 'a', ...files });
const worker = async () => (await site.get('/service-worker.js')).text();

test("the worker is the live shell's, and a browser must ask for it every time", async () => {
  await releaseShell('one', { 'service-worker.js': 'first' });
  const response = await site.get('/service-worker.js');
  const held = { 'if-none-match': response.headers.get('etag') };
  expect(await response.text()).toBe('first');
  expect(response.headers.get('cache-control')).toBe('private, no-cache');
  expect((await site.get('/service-worker.js', held)).status).toBe(304);

  await releaseShell('two', { 'service-worker.js': 'second' });
  expect(await (await site.get('/service-worker.js', held)).text()).toBe('second');
});

test('a shell without a worker has the installed one remove itself', async () => {
  expect(await worker()).toContain('registration.unregister()');
});

test("the manifest has the site's name and the shell's icons", async () => {
  await releaseShell('one', { 'app-icon-192.png': 'small', 'app-icon-512.png': 'large' });
  const { name, icons } = await (await site.get('/manifest.webmanifest')).json();

  expect(name).toBe('Efie');
  expect(icons).toContainEqual({
    src: '/releases/shell/one/app-icon-512.png',
    sizes: '512x512',
    type: 'image/png',
    purpose: 'maskable',
  });
  expect(await (await site.get('/nowhere')).text()).toContain('href="/manifest.webmanifest"');
});
