import { startPrivateBackend } from '../../testing/private-backend';

let backend;

beforeAll(async () => {
  backend = await startPrivateBackend({
    migrated: false,
    fixture: `
      create table diaries (entry text);
      alter table diaries enable row level security;
      grant all on diaries to anon, authenticated, service_role;
      insert into diaries values ('private');

      create table salaries (amount int);
    `,
  });
});
afterAll(() => backend.stop());

test('a new table is closed to every key, even once requests arrive', async () => {
  for (const client of [backend.anonymousClient(), backend.serviceClient()]) {
    expect((await client.from('salaries').select()).error?.code).toBe('42501');
  }
});

test('a visitor never runs with the rights of a request that started alongside', async () => {
  const keys = Array.from({ length: 40 }, (_, index) =>
    index % 2 ? backend.secretKey : backend.publishableKey,
  );
  const answers = await backend.fetchInOneTick(
    keys.map((apikey) => ({ path: '/rest/v1/diaries', init: { headers: { apikey } } })),
  );
  expect(answers.map(({ body }) => JSON.parse(body))).toEqual(
    keys.map((key) => (key === backend.secretKey ? [{ entry: 'private' }] : [])),
  );
});

test('a script that fails changes nothing', async () => {
  await expect(backend.ownerExecute('delete from diaries; select 1 / 0')).rejects.toThrow('zero');
  expect(await backend.ownerQuery('table diaries')).toHaveLength(1);
});

test("a script's role does not outlive it", async () => {
  await backend.ownerExecute('set role anon');
  expect(await backend.ownerQuery('table diaries')).toHaveLength(1);
});

test('the extensions that migrations may ask for can be created', async () => {
  for (const name of [
    'postgis',
    'pg_trgm',
    'btree_gist',
    'unaccent',
    'fuzzystrmatch',
    'pgcrypto',
  ]) {
    await backend.ownerExecute(`create extension if not exists ${name} with schema extensions`);
  }
  expect(await backend.ownerQuery("select unaccent('é'), st_x(st_point(1, 2))")).toEqual([
    { unaccent: 'e', st_x: 1 },
  ]);
  // A degree of the equator, which needs PostGIS's database of projections.
  expect(
    await backend.ownerQuery(`select
      round(st_distance(st_point(0, 0, 4326)::geography, st_point(1, 0, 4326)::geography)) as distance,
      round(st_x(st_transform(st_point(1, 0, 4326), 3857))) as projected`),
  ).toEqual([{ distance: 111319, projected: 111319 }]);
});

test.each(['/_system/config', '/_system/introspect', '/rest/v1/../../_system/config'])(
  '%s is not served',
  async (path) => {
    expect((await backend.fetchInOneTick([{ path }]))[0].status).toBe(404);
  },
);

test('a request without a key is refused', async () => {
  expect((await fetch(`${backend.url}/rest/v1/diaries`)).status).toBe(401);
});

test('the database keeps answering after many errors', async () => {
  // An error this deep loses as much of an unmended stack as fifteen ordinary ones.
  const deepError = `select ${'1 + ('.repeat(500)}missing${')'.repeat(500)}`;
  for (let count = 0; count < 700; count++) {
    await expect(backend.ownerQuery(deepError)).rejects.toMatchObject({ code: '42703' });
  }
  expect(await backend.ownerQuery('table diaries')).toHaveLength(1);
});
