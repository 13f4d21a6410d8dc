import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../support';
import { siteClient } from '../support/site-client';
import { runOn } from './support/postgres/managed-role';
import { startPostgres } from './support/postgres/start-postgres';
import { bucketSettings, startSeaweed } from './support/seaweedfs';
import { test } from './support/test';

let postgres, seaweed;
test.beforeAll(
  async () => ([postgres, seaweed] = await Promise.all([startPostgres(), startSeaweed()])),
);
test.afterAll(() => Promise.all([postgres.remove(), seaweed.remove()]));

const query = (sql) => runOn(postgres.url, 'postgres', [sql]);
const photo = (text) => new Blob([text], { type: 'image/webp' });
const textOf = async (client, path) =>
  (await client.storage.from('agent-photos').download(path)).data?.text();

test('servers that share only a database and a bucket are one site, and lose nothing when one is killed', async ({
  efie,
  scratch,
}) => {
  const start = (name, settings) =>
    efie({
      dataFolder: join(scratch, name),
      settings: { DATABASE_URL: postgres.url, ...settings },
    });

  // The site began on one machine, with its uploads in a folder.
  const alone = start('first', {});
  const lister = await siteClient(await alone.ready()).confirmedUser({ role: 'landlord' });
  await lister.client.storage
    .from('agent-photos')
    .upload(`${lister.id}/early.webp`, photo('early'));
  const { session } = (await lister.client.auth.getSession()).data;
  await alone.stop();

  const bucket = bucketSettings(await seaweed.newBucket());
  const servers = [start('first', bucket), start('second', bucket)];
  const sites = (await Promise.all(servers.map((server) => server.ready()))).map(siteClient);
  const clients = await Promise.all(sites.map((site) => site.supabase()));
  for (const client of clients) await client.auth.setSession(session);
  const [, survivor] = clients;
  expect(await textOf(survivor, `${lister.id}/early.webp`)).toBe('early');

  await test.step('wrong passwords count on both', async () => {
    const strangers = await Promise.all(sites.map((site) => site.supabase()));
    const statuses = [];
    for (let turn = 0; turn < 12; turn++) {
      const guess = { email: lister.email, password: `guess number ${turn}` };
      statuses.push((await strangers[turn % 2].auth.signInWithPassword(guess)).error.status);
    }
    expect(statuses).toEqual([...Array(10).fill(400), 429, 429]);
  });

  await test.step('a job runs once', async () => {
    await query(`
      create table private.runs (id serial);
      create function private.note_run() returns void language sql as 'insert into private.runs default values; select pg_sleep(2)';
      insert into private.scheduled_jobs (function_name, every) values ('note_run', '1 day')`);
    await Promise.all(
      [1, 2].map(() => query('select public.run_due_job() from generate_series(1, 30)')),
    );
    await expect.poll(() => query('table private.runs')).toHaveLength(1);
  });

  const heard = new Set();
  let isListening = false;
  await survivor.realtime.setAuth();
  survivor
    .channel(randomUUID())
    .on(
      'postgres_changes',
      { event: 'INSERT', schema: 'public', table: 'notifications' },
      (change) => heard.add(change.new.message),
    )
    .subscribe((status) => (isListening ||= status === 'SUBSCRIBED'));
  await expect.poll(() => isListening).toBe(true);

  // Each server has two writers, who stop at their first failure.
  const acknowledged = [];
  async function keepWriting(client) {
    while (acknowledged.length < 40) {
      const title = randomUUID();
      const upload = await client.storage
        .from('agent-photos')
        .upload(`${lister.id}/${title}.webp`, photo(title));
      if (upload.error || (await client.from('properties').insert({ title })).error) return;
      if (acknowledged.push(title) === 15) void servers[0].stop('SIGKILL');
      await query(
        `select private.notify('${lister.id}', 'new_message', '${title}', '/'), private.send_mail('${lister.id}', '${title}', 'A test', '/')`,
      );
    }
  }
  await Promise.all([...clients, ...clients].map(keepWriting));
  expect(await servers[0].exited).toBeNull();
  expect(acknowledged.length).toBeGreaterThanOrEqual(40);

  const { data: stored } = await survivor.from('properties').select('title');
  expect(stored.map(({ title }) => title)).toEqual(expect.arrayContaining(acknowledged));
  for (const title of acknowledged)
    expect(await textOf(survivor, `${lister.id}/${title}.webp`)).toBe(title);
  await expect.poll(() => acknowledged.filter((title) => !heard.has(title))).toEqual([]);
  survivor.realtime.disconnect();
  expect(existsSync(join(scratch, 'second/backend/storage'))).toBe(false);

  // As when the five minutes of a mail that the killed server had in hand are over.
  await query('update private.outbox set due_at = now() where sent_at is null');
  const inboxes = [siteClient(await start('first', bucket).ready()), sites[1]];
  await expect
    .poll(() => query('select from private.outbox where sent_at is null and due_at <= now()'))
    .toEqual([]);
  const subjects = async () =>
    (await Promise.all(inboxes.map((site) => site.mailsTo(lister.email))))
      .flat()
      .map(({ subject }) => subject);
  await expect.poll(subjects).toEqual(expect.arrayContaining(acknowledged));
});
