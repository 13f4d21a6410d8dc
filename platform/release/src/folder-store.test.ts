import { statSync } from 'node:fs';
import { join } from 'node:path';
import { flushedBy } from './testing';
import { testStore } from './testing/test-store';

test('a release and a promotion are flushed, with their folders, before they are answered', async () => {
  const { folder, add, releases } = testStore();
  const inodes = (...paths) => paths.map((path) => statSync(join(folder.path, path)).ino);

  expect(await flushedBy(() => add('shell', '1.0.0-a'))).toEqual(
    expect.arrayContaining(inodes('shell/1.0.0-a/entry.js', 'shell/1.0.0-a', 'shell', '', '..')),
  );
  expect(await flushedBy(() => releases.promote({ app: 'shell', release: '1.0.0-a' }))).toEqual(
    expect.arrayContaining(inodes('_live/1.json', '_live', '')),
  );
  folder.remove();
});
