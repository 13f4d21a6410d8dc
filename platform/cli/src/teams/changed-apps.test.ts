import { temporaryFolder } from '@efie/release/testing';
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { changedApps, findCommit } from './changed-apps';

const manifest = (name: string, dependencies = {}) =>
  JSON.stringify({ name: `@efie/${name}`, version: '1.0.0', dependencies });
const lockfile = (version: string) =>
  JSON.stringify({ packages: { 'node_modules/leaflet': { version } } });
const pack = (folder: string, name: string, dependencies = {}, source = 'descriptor.ts') => ({
  [`${folder}/package.json`]: manifest(name, dependencies),
  [`${folder}/src/${source}`]: '',
});

let repository;
const git = (...words: string[]) =>
  execFileSync(
    'git',
    [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
      ...words,
    ],
    {
      cwd: repository.path,
      stdio: 'pipe',
    },
  ).toString();

function commit(files: Record<string, string>) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(repository.path, file)), { recursive: true });
    writeFileSync(join(repository.path, file), text);
  }
  git('add', '--all');
  git('commit', '--message', 'Change');
}

beforeEach(() => {
  repository = temporaryFolder();
  git('init');
  commit({
    ...pack('shell', 'shell'),
    ...pack('mfe-mortgage', 'mortgage'),
    ...pack('mfe-marketplace', 'marketplace', { leaflet: '*' }),
    ...pack('shared-ui', 'shared-ui', {}, 'index.ts'),
    ...pack('platform/build', 'build', {}, 'index.ts'),
    ...pack('platform/contract', 'contract', {}, 'index.ts'),
    'tsconfig.base.json': '{}',
    'package-lock.json': lockfile('1.0.0'),
  });
});
afterEach(() => repository.remove());

const all = ['marketplace', 'mortgage', 'shell'];

test.each([
  ["an app's source", { 'mfe-mortgage/src/page.tsx': 'new' }, ['mortgage']],
  ["an app's test", { 'mfe-mortgage/src/page.test.tsx': 'new' }, ['mortgage']],
  ["a team's migration", { 'supabase/migrations/1_mortgage_fees.sql': 'new' }, ['mortgage']],
  ["the platform's", { 'supabase/migrations/1_platform_jobs.sql': 'new' }, ['shell']],
  ['a new app', pack('mfe-moving', 'moving'), ['moving']],
  ["one app's library", { 'package-lock.json': lockfile('1.0.1') }, ['marketplace']],
  ['the contract', { 'platform/contract/src/index.ts': 'new' }, ['shell']],
  ['a link name', { 'platform/contract/src/catalogue/links.types.ts': 'new' }, []],
  ['shared-ui', { 'shared-ui/src/index.ts': 'new' }, all],
  ['a test of shared-ui', { 'shared-ui/src/button.test.tsx': 'new' }, []],
  ['the preset', { 'platform/build/src/index.ts': 'new' }, all],
  ['the server and the docs', { 'platform/server/src/index.ts': 'new', 'docs/a.md': 'new' }, []],
])('a commit of %s', (_what, files, expected) => {
  commit(files);

  const apps = changedApps(repository.path, findCommit(repository.path, 'HEAD~1'));
  expect(apps.map(({ name }) => name)).toEqual(expected);
  expect(git('status', '--porcelain')).toBe('');
});

test.each(['0'.repeat(40), '', '--all'])('"%s" is not a commit to compare with', (name) => {
  expect(findCommit(repository.path, name)).toBeUndefined();
});
