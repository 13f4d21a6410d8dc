import { jest } from '@jest/globals';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { spawnBackend } from '../testing/backend-process';
import { connectTo } from '../testing/connect';

jest.setTimeout(180_000);

// One data folder lives through this file, as an operator's does, so the tests run in order.
let root, options, running, backend;

async function start() {
  running = spawnBackend(options);
  backend = connectTo(await running.ready);
}

const addMigration = (file, sql) => writeFile(join(options.migrationsDir, file), sql);
const notes = async () =>
  (await backend.anonymousClient().from('notes').select().order('body')).data;

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'efie-start-'));
  options = { dataDir: join(root, 'data'), migrationsDir: join(root, 'migrations') };
  await mkdir(options.migrationsDir);
  await addMigration(
    '200_team_notes.sql',
    'create table notes (body text); grant all on notes to anon, authenticated, service_role -- no semicolon',
  );
});
afterAll(async () => {
  await running.kill();
  await rm(root, { recursive: true });
});

test('a first start that is killed leaves a folder that starts', async () => {
  running = spawnBackend(options);
  const outcome = running.ready.catch((error) => error.message);
  const isUnderWay = () => existsSync(join(options.dataDir, 'database', 'PG_VERSION'));
  while (!isUnderWay() && !(await Promise.race([outcome, pause(10)])));
  await running.kill();
  expect(await outcome).toBe('The backend ended before it was ready.');

  await start();
  expect(await notes()).toEqual([]);
});

test('only the owner can read the keys', async () => {
  expect((await stat(join(options.dataDir, 'keys.json'))).mode & 0o777).toBe(0o600);
});

test('a second backend cannot open the same folder', async () => {
  const second = spawnBackend(options);
  await expect(second.ready.finally(second.kill)).rejects.toThrow(
    `The data folder ${options.dataDir} is in use by process`,
  );
});

test('rows, files, logins and keys survive a kill -9', async () => {
  const { secretKey } = backend;
  const { client, id } = await backend.signedUpUser();
  const { session } = (await client.auth.getSession()).data;
  await backend.serviceClient().storage.createBucket('papers');
  await backend.serviceClient().storage.from('papers').upload('deed.txt', 'the deed');
  await client.from('notes').insert({ body: 'kept' }).throwOnError();

  await running.kill();
  await start();

  expect(backend.secretKey).toBe(secretKey);
  expect(await notes()).toEqual([{ body: 'kept' }]);
  expect((await backend.anonymousClient().auth.getUser(session.access_token)).data.user.id).toBe(
    id,
  );
  const { data: deed } = await backend.serviceClient().storage.from('papers').download('deed.txt');
  expect(await deed.text()).toBe('the deed');
});

test('a failing migration stops the start with one line', async () => {
  await running.stop();
  await addMigration('300_team_broken.sql', "insert into notes values ('half'); table missing;");
  await expect(start()).rejects.toThrow(
    /^Migration 300_team_broken.sql failed and changed nothing: relation "missing" does not exist$/,
  );
});

test('it changed nothing, and a migration older than the applied ones still runs', async () => {
  await rm(join(options.migrationsDir, '300_team_broken.sql'));
  await addMigration('100_team_late.sql', "insert into notes values ('late');");
  await start();
  expect(await notes()).toEqual([{ body: 'kept' }, { body: 'late' }]);
});
