import { recentFiles } from './recent-files';

const file = (name) => ({ name, version: '1', isPublic: true });
const content = { type: 'image/webp', bytes: new Uint8Array(100_000) };

test('the file that was used longest ago makes room', () => {
  const recent = recentFiles(250_000);
  for (const name of ['a', 'b', 'a', 'c']) recent.keep(file(name), content);

  expect(['a', 'b', 'c'].filter((name) => recent.get(file(name)))).toEqual(['a', 'c']);
});
