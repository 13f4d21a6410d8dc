import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { folderStore, localReleases, publish, readBuild, readDescriptor } from '.';
import { sampleBuild, temporaryFolder } from './testing';

let folder, store;
beforeEach(() => {
  folder = temporaryFolder();
  store = folderStore(folder.path);
});
afterEach(() => folder.remove());

test('a published release has its descriptor, its files and their compressed copies', async () => {
  const { descriptor, files } = sampleBuild();
  await publish(store, { descriptor, files });

  expect(await readDescriptor(store, descriptor)).toEqual(descriptor);
  expect(brotliDecompressSync(await store.readFile(descriptor, 'entry.js.br'))).toEqual(
    files.get('entry.js'),
  );
  expect((await store.readLive()).apps).toEqual({});
});

test('publishing one build several times at once is harmless', async () => {
  await Promise.all([1, 2, 3].map(() => publish(store, sampleBuild())));

  expect(readdirSync(join(folder.path, 'mortgage'))).toEqual(['1.0.0-a']);
  expect(readdirSync(join(folder.path, '_staging'))).toEqual([]);
});

test('a release is never overwritten', async () => {
  const first = sampleBuild();
  await publish(store, first);

  await expect(publish(store, sampleBuild({}, { 'entry.js': 'other' }))).rejects.toThrow(
    'a release never changes',
  );
  expect(await store.readFile(first.descriptor, 'entry.js')).toEqual(first.files.get('entry.js'));
});

test('the store reads nothing outside a release', async () => {
  const { descriptor, files } = sampleBuild();
  await publish(store, { descriptor, files });
  writeFileSync(join(folder.path, 'secret'), 'secret');

  expect(await store.readFile(descriptor, '../../secret')).toBeUndefined();
  expect(await store.readFile({ app: 'mortgage', release: '..' }, 'secret')).toBeUndefined();
});

test('notes, time, publisher and sent size are kept, and publishing again keeps the first', async () => {
  const releases = localReleases({ store, actor: { kind: 'operator', name: 'ci' } });
  const build = sampleBuild({}, { 'entry.js': 'a'.repeat(9000), 'logo.png': '12345' });
  const first = await releases.publish(build, { notes: ' Lower fees ' });
  const sent = (await store.readFile(first, 'entry.js.br')).length;

  expect(first).toMatchObject({
    isNew: true,
    notes: 'Lower fees',
    publishedBy: 'ci',
    bytes: sent + 5,
    firstLoadBytes: sent,
  });
  expect(await releases.publish(build, { notes: 'Other' })).toEqual({ ...first, isNew: false });
  await expect(releases.publish(build, { notes: 'a'.repeat(2001) })).rejects.toThrow('up to 2000');

  rmSync(join(folder.path, 'mortgage/1.0.0-a/release.json'));
  expect((await releases.list()).apps[0].releases).toMatchObject([{ notes: '', bytes: sent + 5 }]);
});

test.each([
  [
    'a changed file',
    (files) => files.set('entry.js', Buffer.from('other')),
    'does not match its hash',
  ],
  ['a missing file', (files) => files.delete('entry.js'), 'entry.js is missing'],
  ['a file without a hash', (files) => files.set('../x', Buffer.from('')), 'not in the descriptor'],
])('publishing %s leaves nothing behind', async (_name, spoil, message) => {
  const build = sampleBuild();
  spoil(build.files);

  await expect(publish(store, build)).rejects.toThrow(message);
  expect(readdirSync(folder.path)).toEqual([]);
});

test.each(['release.json', 'descriptor.json', 'entry.js.br'])(
  'a build cannot bring its own %s',
  async (file) => {
    await expect(publish(store, sampleBuild({}, { 'entry.js': '', [file]: '' }))).rejects.toThrow(
      'keeps for itself',
    );
  },
);

describe('a build is refused', () => {
  const route = { path: '/mortgage', title: 'Mortgage', module: './page' };

  test.each([
    ['with a changed file', {}, 'changed', 'does not match its hash'],
    ['with a missing file', {}, undefined, 'entry.js is missing'],
    ['that loads a file without a hash', { entry: ['other.js'] }, '', 'must have a hash'],
    ['with a route to no module', { routes: [route] }, '', 'must name a module'],
    [
      'with a link that leaves the site',
      { links: { 'a@1': '//example.com' } },
      '',
      'a path on this site',
    ],
    ['with an id that is a path', { release: '../shell' }, '', 'release'],
  ])('%s', async (_name, overrides, entry, message) => {
    writeFileSync(
      join(folder.path, 'descriptor.json'),
      JSON.stringify(sampleBuild(overrides).descriptor),
    );
    if (entry !== undefined) writeFileSync(join(folder.path, 'entry.js'), entry);

    await expect(readBuild(folder.path)).rejects.toThrow(message);
  });
});
