import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPrivateBackend } from '../testing';

let backend, root;

beforeAll(async () => {
  backend = await startPrivateBackend({ migrated: false });
  root = await mkdtemp(join(tmpdir(), 'efie-migrate-'));
}, 180_000);
afterAll(async () => {
  await backend.stop();
  await rm(root, { recursive: true });
});

async function folderOf(files: Record<string, string>) {
  const folder = await mkdtemp(join(root, 'team-'));
  for (const [file, sql] of Object.entries(files)) await writeFile(join(folder, file), sql);
  return folder;
}

const post = (body: unknown, key = backend.secretKey) =>
  fetch(`${backend.url}/_database/migrate`, {
    method: 'POST',
    headers: { apikey: key, authorization: `Bearer ${key}` },
    body: JSON.stringify(body),
  });
const migrate = async (files, options = {}) =>
  (await post({ folder: await folderOf(files), ...options })).json();
const exists = async (table: string) =>
  (await backend.ownerQuery('select to_regclass($1) is not null as found', [table]))[0].found;

test('a new column and a new function are in the API at once', async () => {
  const api = backend.anonymousClient();
  const first = {
    '10_notes.sql':
      "create table notes (body text); grant all on notes to anon; insert into notes values ('a')",
  };
  await migrate(first);
  expect((await api.from('notes').select()).data).toEqual([{ body: 'a' }]);

  const report = await migrate({
    ...first,
    '11_rank.sql': 'alter table notes add rank int default 1',
    '12_echo.sql':
      "create function echo(said text) returns text stable language sql as 'select said'",
  });
  expect(report).toEqual({ applied: ['11_rank.sql', '12_echo.sql'], pending: [] });
  const written = await api.from('notes').insert({ body: 'b', rank: 2 }).select('rank');
  expect(written.data).toEqual([{ rank: 2 }]);
  expect((await api.rpc('echo', { said: '1e3' }, { get: true })).data).toBe('1e3');
});

test('a failure keeps the files before it, and tries none after it', async () => {
  expect(
    await migrate({
      '20_before.sql': 'create table earlier (); grant select on earlier to anon',
      '21_broken.sql': 'create table half (); select missing',
      '22_after.sql': 'create table later ()',
    }),
  ).toEqual({
    applied: ['20_before.sql'],
    pending: ['21_broken.sql', '22_after.sql'],
    failure: 'Migration 21_broken.sql failed and changed nothing: column "missing" does not exist',
  });
  expect([await exists('half'), await exists('later')]).toEqual([false, false]);
  expect((await backend.anonymousClient().from('earlier').select()).data).toEqual([]);
});

test.each([
  'begin; create table half (); commit; select missing',
  'rollback; create table half ()',
])('a file cannot end its own transaction: %s', async (sql) => {
  const { failure } = await migrate({ '30_own.sql': sql });
  expect(failure).toMatch(/changed nothing: each file is already one transaction/);
  expect(await exists('half')).toBe(false);
});

test('a dry run lists, and two runs at once apply a file once', async () => {
  const files = { '40_once.sql': 'create table once ()' };
  expect(await migrate(files, { dryRun: true })).toEqual({ applied: [], pending: ['40_once.sql'] });

  const reports = await Promise.all([migrate(files), migrate(files)]);
  expect(reports).toContainEqual({ applied: ['40_once.sql'], pending: [] });
  expect(reports).toContainEqual({ applied: [], pending: [] });
});

test("another team's file with an applied timestamp is refused rather than skipped", async () => {
  await migrate({ '50_mortgage.sql': 'select 1' });
  expect((await migrate({ '50_content.sql': 'select 1' })).failure).toBe(
    'Migration 50_content.sql has the timestamp of 50_mortgage, which is applied.',
  );
});

test('only the secret key is accepted', async () => {
  const folder = await folderOf({ '60_refused.sql': 'create table refused ()' });
  const { client } = await backend.confirmedUser();
  const { access_token: userToken } = (await client.auth.getSession()).data.session;
  for (const key of ['', backend.publishableKey, userToken]) {
    expect((await post({ folder }, key)).status).toBe(403);
  }
  expect((await post({ folder: 1 })).status).toBe(400);
  expect(await exists('refused')).toBe(false);
});
