import { join } from 'node:path';
import { expect, sampleCredentials } from '../support';
import { siteClient } from '../support/site-client';
import { managedRole, runOn } from './support/postgres/managed-role';
import { startPostgres } from './support/postgres/start-postgres';
import { bucketSettings, startSeaweed } from './support/seaweedfs';
import { test } from './support/test';

let postgres, seaweed;
test.beforeAll(
  async () => ([postgres, seaweed] = await Promise.all([startPostgres(), startSeaweed()])),
);
test.afterAll(() => Promise.all([postgres.remove(), seaweed.remove()]));

const mover = (efie, settings) => async (killAt?) => {
  const run = efie({
    command: ['move'],
    settings,
    onOutput: (text) => killAt && text.includes(killAt) && run.stop('SIGKILL'),
  });
  return [await run.exited, run.output()];
};

const found = async (client) =>
  (await client.rpc('search_page', { filters: { search: 'osu' } })).data;

test('a site moves to a bucket and a server without a superuser, after an interruption, and only once', async ({
  efie,
  scratch,
}) => {
  const settings = {
    DATABASE_URL: await managedRole(postgres.url),
    ...bucketSettings(await seaweed.newBucket()),
  };
  const move = mover(efie, settings);
  const original = efie();
  const { revision } = await siteClient(await original.ready()).registry();
  const user = await siteClient(await original.ready()).confirmedUser({ role: 'landlord' });
  const { session } = (await user.client.auth.getSession()).data;
  const before = await found(user.client);
  expect(await move()).toEqual([1, expect.stringContaining('is in use')]);
  await original.stop();

  await runOn(postgres.url, 'site', ['create table payroll (name text)']);
  expect(await move()).toEqual([1, expect.stringContaining('other data, in public.payroll')]);
  await runOn(postgres.url, 'site', ['drop table payroll']);

  const [, lacking] = await move();
  expect(lacking).toContain('create extension postgis with schema extensions;');
  await runOn(postgres.url, 'site', lacking.match(/^ {2}[a-z].*;$/gm));
  const [killed] = await move('Copying public.p');
  expect(killed).toBeNull();
  expect(await move()).toEqual([0, expect.stringContaining('checksums agree')]);

  const site = siteClient(await efie({ settings, dataFolder: join(scratch, 'elsewhere') }).ready());
  expect((await site.registry()).revision).toBe(revision);
  const client = await site.supabase();
  expect(await found(client)).toEqual(before);
  expect((await client.auth.getUser(session.access_token)).data.user.id).toBe(user.id);
  expect((await client.auth.signInWithPassword(sampleCredentials('landlord'))).error).toBeNull();
  await client
    .from('properties')
    .insert({ title: 'After the move', status: 'Available' })
    .throwOnError();
  expect((await fetch(site.url + before.data.listings[0].image.url)).status).toBe(200);
  expect(await move()).toEqual([1, expect.stringContaining('holds other data')]);

  await runOn(postgres.url, 'site', ['revoke execute on function public.search_page from anon']);
  const doctor = efie({ command: ['doctor'], settings });
  expect([await doctor.exited, doctor.output()]).toEqual([
    1,
    expect.stringMatching(
      /FAIL {2}Pages.*\n +Run: grant execute on function public.search_page to/,
    ),
  ]);
});

test('a site moves to a Supabase project, whose own Auth and Storage then serve it', async ({
  efie,
  scratch,
}) => {
  // The project is a second backend. Supabase Auth has this column, and needs it filled.
  await runOn(postgres.url, 'postgres', ['create database project']);
  const databaseUrl = new URL('project', postgres.url).href;
  const project = siteClient(
    await efie({
      dataFolder: join(scratch, 'project'),
      settings: { DATABASE_URL: databaseUrl },
    }).ready(),
  );
  const query = (sql) => runOn(postgres.url, 'project', [sql]);
  await query('alter table auth.users add column instance_id uuid');
  const [{ keys }] = await query('table embedded.keys');
  const settings = {
    SUPABASE_URL: project.url,
    SUPABASE_PUBLISHABLE_KEY: keys.publishableKey,
    SUPABASE_SECRET_KEY: keys.secretKey,
  };

  const original = efie();
  const { client, id, email, password } = await siteClient(await original.ready()).confirmedUser({
    role: 'landlord',
  });
  const path = `${id}/portrait.webp`;
  await client.storage
    .from('agent-photos')
    .upload(path, new Blob(['a portrait'], { type: 'image/webp' }));
  const before = await found(client);
  await original.stop();

  expect(await mover(efie, settings)()).toEqual([
    1,
    expect.stringContaining('Set SUPABASE_DB_URL'),
  ]);
  const move = mover(efie, { ...settings, SUPABASE_DB_URL: databaseUrl });
  expect((await move('Copying upload 101'))[0]).toBeNull();
  expect(await move()).toEqual([
    0,
    expect.stringMatching(/checksums agree in \d+ tables and \d+ uploads/),
  ]);
  expect(
    await query('select from auth.users where instance_id is null or confirmation_token is null'),
  ).toEqual([]);
  expect(await query(`select owner_id from storage.objects where name = '${path}'`)).toEqual([
    { owner_id: id },
  ]);

  const site = siteClient(await efie({ settings }).ready());
  const moved = await site.supabase();
  expect(await found(moved)).toEqual(before);
  expect((await fetch(site.url + before.data.listings[0].image.url)).status).toBe(200);
  expect((await moved.auth.signInWithPassword({ email, password })).error).toBeNull();
  expect(await (await moved.storage.from('agent-photos').download(path)).data.text()).toBe(
    'a portrait',
  );
  await moved
    .from('properties')
    .insert({ title: 'After the move', status: 'Available' })
    .throwOnError();
});
