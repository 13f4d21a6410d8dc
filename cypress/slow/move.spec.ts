import { expect, sampleCredentials } from '../support';
import { siteClient } from '../support/site-client';
import { managedRole, runOn } from './support/postgres/managed-role';
import { startPostgres } from './support/postgres/start-postgres';
import { test } from './support/test';

let postgres;
test.beforeAll(async () => (postgres = await startPostgres()));
test.afterAll(() => postgres.remove());

test('a site moves to a server without a superuser, after an interruption, and only once', async ({
  efie,
}) => {
  const settings = { DATABASE_URL: await managedRole(postgres.url) };
  async function move(onOutput?) {
    const run = efie({ command: ['move'], settings, onOutput: (text) => onOutput?.(text, run) });
    return [await run.exited, run.output()];
  }
  const original = efie();
  const user = await siteClient(await original.ready()).confirmedUser({ role: 'landlord' });
  const { session } = (await user.client.auth.getSession()).data;
  const found = async (client) =>
    (await client.rpc('search_page', { filters: { search: 'osu' } })).data;
  const before = await found(user.client);
  expect(await move()).toEqual([1, expect.stringContaining('is in use')]);
  await original.stop();

  const [, lacking] = await move();
  expect(lacking).toContain('create extension postgis with schema extensions;');
  await runOn(postgres.url, 'site', lacking.match(/^ {2}[a-z].*;$/gm));
  const [killed] = await move(
    (text, run) => text.includes('Copying public.p') && run.stop('SIGKILL'),
  );
  expect(killed).toBeNull();
  expect(await move()).toEqual([0, expect.stringContaining('checksums agree')]);

  const site = siteClient(await efie({ settings }).ready());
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
});
