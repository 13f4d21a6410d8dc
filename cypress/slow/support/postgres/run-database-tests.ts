// `npm run test:postgres`: the database tests again, with a PostgreSQL server in place of PGlite.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { checkout } from '../../../support/run-efie';
import { managedRole, runOn } from './managed-role';
import { startPostgres } from './start-postgres';

/** These are about PGlite and its folder, open no database, or test the tests. */
const skipped = [
  'embedded/(start|folder-lock|durable-files)',
  'embedded/database/(auto-analyze|thread/)',
  'sample/(catalogue|illustrations)',
  'declarative/',
  'access/runner/',
];

const isQuick = process.argv.includes('--quick');
if (isQuick) skipped.push('.slow.test');

const given = process.env.DATABASE_URL;
const own = given ? undefined : await startPostgres();

/** No superuser: an administrator has done only what a first start names. */
async function addressOn(serverUrl: string) {
  const url = await managedRole(serverUrl);
  await runOn(serverUrl, 'template1', [
    'create role service_role nologin bypassrls',
    'grant service_role to site',
    'create schema extensions authorization site',
    'create extension postgis with schema extensions',
    // The access test puts rows back with it.
    'grant set on parameter session_replication_role to site',
  ]);
  return url;
}
const address = own ? await addressOn(own.url) : given;

function runJest(options: string[]) {
  const node = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  const selection = ['--selectProjects', 'database', '--testPathIgnorePatterns', ...skipped];
  // Not through npm, whose shell would keep a signal from Jest.
  const jest = spawn(
    process.execPath,
    [...node, 'node_modules/jest/bin/jest.js', ...options, ...selection],
    {
      cwd: checkout,
      stdio: 'inherit',
      env: { ...process.env, EFIE_TEST_POSTGRES: address },
    },
  );
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => jest.kill(signal));
  return once(jest, 'exit').then(() => jest.exitCode === 0);
}

// The files of one run share a backend and must take turns, so the whole suite is two runs.
const chosen = process.argv.slice(2).filter((word) => word !== '--quick');
const runs = chosen.length > 0 ? [chosen] : [['--shard=1/2'], ['--shard=2/2']];
const passed = await Promise.all(runs.map(runJest));
await own?.remove();
process.exitCode = passed.every(Boolean) ? 0 : 1;
