import { readFileSync } from 'node:fs';

const dependenciesOf = (folder) =>
  JSON.parse(readFileSync(new URL(`../../../${folder}/package.json`, import.meta.url), 'utf8'))
    .dependencies;

// npm installs a package's own dependencies, and not those of the workspaces inside it.
test('the root package.json lists exactly the libraries that the server runs on', () => {
  const needed = ['platform/cli', 'platform/release', 'platform/server', 'supabase']
    .flatMap((folder) => Object.entries(dependenciesOf(folder)))
    .filter(([name]) => !name.startsWith('@efie/'));

  expect(dependenciesOf('.')).toEqual(Object.fromEntries(needed));
});
