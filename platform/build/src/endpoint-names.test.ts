import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));
const remotes = readdirSync(root).filter((name) => name.startsWith('mfe-'));
const endpoint = /\w+(?=: build\.(?:query|mutation|infiniteQuery)\b)/g;

function endpointsIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => readFileSync(join(folder, file), 'utf8').match(endpoint) ?? []);
}

// RTK Query keeps the first endpoint of a name, so the page that is opened second runs the other's.
test('no two features of a remote give an endpoint the same name', () => {
  const names = remotes.flatMap((remote) =>
    endpointsIn(join(root, remote, 'src')).map((name) => `${remote} ${name}`),
  );
  expect(names).toContain('mfe-marketplace ownListings');
  expect(names.filter((name, position) => names.indexOf(name) !== position)).toEqual([]);
});
