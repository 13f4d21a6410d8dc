import { randomUUID } from 'node:crypto';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { expect, sampleCredentials, signIn, test } from '../support';
import { expectPageOf } from '../support/routes';
import { runEfie } from '../support/run-efie';
import { siteClient } from '../support/site-client';
import { startPostgres } from './support/postgres/start-postgres';

// Two servers on one database and one data folder live through this file.
test.describe.configure({ mode: 'serial' });
let postgres, dataFolder, servers, one, two;

const efie = (...command) =>
  runEfie({ dataFolder, command, settings: { DATABASE_URL: postgres.url, EFIE_LOG: 'requests' } });

async function query(sql, values?) {
  const client = new pg.Client(postgres.url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

const health = async ({ url }) => (await fetch(`${url}/healthz`)).json();

test.beforeAll(async () => {
  postgres = await startPostgres();
  dataFolder = await mkdtemp(join(tmpdir(), 'efie-test-'));
  // Together, so that both find a database that has to be set up.
  servers = [efie('start'), efie('start')];
  [one, two] = (await Promise.all(servers.map((server) => server.ready()))).map(siteClient);
});
test.afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await postgres.remove();
  await rm(dataFolder, { recursive: true });
});

/** The user's client on the other server, with the login that they already have. */
async function onSecondServer({ client }) {
  const other = await two.supabase();
  const { error } = await other.auth.setSession((await client.auth.getSession()).data.session);
  expect(error).toBeNull();
  return other;
}

async function hearNotifications(client) {
  const heard = [];
  let joins = 0;
  await client.realtime.setAuth();
  const source = { event: 'INSERT', schema: 'public', table: 'notifications' };
  client
    .channel(randomUUID())
    .on('postgres_changes', source, (change) => heard.push(change.new.message))
    .subscribe((status) => status === 'SUBSCRIBED' && joins++);
  await expect.poll(() => joins).toBe(1);
  return heard;
}

const enquire = async (site, agent_id) =>
  (await site.supabase())
    .rpc('send_enquiry', {
      request_key: randomUUID(),
      agent_id,
      name: 'Sample Visitor',
      email: 'visitor@example.com',
      subject: 'Viewing',
      message: 'Is it still available?',
    })
    .throwOnError();

test('both serve the same site: releases, logins, uploads and live updates', async () => {
  expect(await two.registry()).toEqual(await one.registry());
  const applied = servers.flatMap((server) => server.output().match(/Applying .*/g) ?? []);
  const history = await query('table supabase_migrations.schema_migrations');
  expect(applied).toEqual([`Applying migrations: ${history.length}`]);
  const unasked = await (await one.supabase()).auth.signInWithPassword(sampleCredentials('admin'));
  expect(unasked.error.code).toBe('invalid_credentials');

  const agent = await one.confirmedUser({ role: 'landlord' });
  const elsewhere = await onSecondServer(agent);
  const path = `${agent.id}/portrait.webp`;
  const photo = new Blob(['a portrait'], { type: 'image/webp' });
  expect((await agent.client.storage.from('agent-photos').upload(path, photo)).error).toBeNull();
  const { data: stored } = await elsewhere.storage.from('agent-photos').download(path);
  expect(await stored.text()).toBe('a portrait');

  const profile = elsewhere.from('agents').insert({ name: 'Sample Agent' }).select().single();
  const heard = await hearNotifications(elsewhere);
  await enquire(one, (await profile.throwOnError()).data.id);
  await expect.poll(() => heard).toHaveLength(1);
  elsewhere.realtime.disconnect();

  for (const [command, isServed] of [
    ['disable', false],
    ['enable', true],
  ]) {
    expect(await efie('release', command, 'content').exited).toBe(0);
    for (const { url } of [one, two]) expect((await fetch(`${url}/faq`)).ok).toBe(isServed);
  }
});

test('each mail is sent once', async () => {
  const { id, email } = await two.confirmedUser();
  const clients = await Promise.all([one, two, one, two].map((site) => site.supabase()));
  await Promise.all(clients.map(({ auth }) => auth.resetPasswordForEmail(email)));
  await query(
    `select private.send_mail($1, 'Number ' || n, 'A test', '/') from generate_series(1, 30) n`,
    [id],
  );

  await expect.poll(() => query('select from private.outbox where sent_at is null')).toEqual([]);
  const subjects = (await one.mailsTo(email)).map(({ subject }) => subject);
  // The confirmation, one reset link and the numbered ones.
  expect(subjects).toHaveLength(32);
  expect(new Set(subjects).size).toBe(32);
});

test('a migration reaches both without a restart', async () => {
  const folder = join(dataFolder, 'migrations');
  await mkdir(folder);
  const sql = 'create view answers as select 42 as answer; grant select on answers to anon';
  await writeFile(join(folder, '1_answers.sql'), sql);
  expect(await efie('db', 'migrate', '--from', folder).exited).toBe(0);

  for (const site of [one, two]) {
    const client = await site.supabase();
    const answers = async () => (await client.from('answers').select()).data;
    await expect.poll(answers).toEqual([{ answer: 42 }]);
  }
});

test.describe(() => {
  test.use({ baseURL: ({}, use) => use(one.url) }); // eslint-disable-line no-empty-pattern

  test('with the database down some pages work, and the others recover on a retry', async ({
    page,
    context,
    expectProblem,
  }) => {
    expectProblem(/status of 503/);
    const landlord = await one.confirmedUser({ role: 'landlord' });
    await signIn(page, landlord, '/faq');
    const heard = await hearNotifications(landlord.client);
    await postgres.stop();

    await expect.poll(() => health(one)).toMatchObject({ status: 'ok', database: 'unreachable' });
    // Anything but a 503 would end the login.
    const { supabaseKey: apikey } = await (await fetch(`${one.url}/config.json`)).json();
    const { refresh_token } = (await landlord.client.auth.getSession()).data.session;
    const refresh = await page.request.post('/auth/v1/token?grant_type=refresh_token', {
      headers: { apikey },
      data: { refresh_token },
    });
    expect(refresh.status()).toBe(503);
    const refused = efie('start');
    expect(await refused.exited).toBe(1);
    expect(refused.output()).toMatch(
      /^efie: The database at 127\.0\.0\.1:\d+\/postgres cannot be/m,
    );

    await page.goto('/faq');
    await expectPageOf(page, 'content');
    await page.goto('/mortgage');
    await page.getByLabel('Property value').fill('350000');
    await expect(page.getByRole('region', { name: 'Payment summary' })).toContainText('7,203.96');

    const afterRetry = {
      '/properties': 'No properties found',
      '/agents': 'Sample Agent',
      '/properties/add': 'List a property',
    };
    const tabs = [];
    for (const [path, text] of Object.entries(afterRetry)) {
      const tab = await context.newPage();
      const answer = await tab.goto(path);
      expect([answer.status(), answer.headers()['retry-after']]).toEqual([503, '5']);
      tabs.push({ main: tab.getByRole('main'), text });
    }
    const retry = (main) => main.getByRole('button', { name: 'Try again' }).first();
    for (const { main } of tabs) await expect(retry(main)).toBeVisible();

    await postgres.start();
    for (const { main, text } of tabs) {
      await retry(main).click();
      await expect(main.getByText(text).first()).toBeVisible();
    }
    await expect(async () => {
      await query(`select private.notify($1, 'new_message', 'Back again', '/')`, [landlord.id]);
      expect(heard).toContain('Back again');
    }).toPass();
    landlord.client.realtime.disconnect();
    await expect.poll(() => health(two)).toMatchObject({ database: 'ok' });
  });
});

test('a stop finishes the request in hand, and the logs are JSON without a secret', async () => {
  const blocker = new pg.Client(postgres.url);
  await blocker.connect();
  await blocker.query('begin; lock table amenities');
  const inHand = (await one.supabase())
    .from('amenities')
    .select()
    .then(({ status }) => status);
  const waiting = `select from pg_locks where relation = 'amenities'::regclass and not granted`;
  await expect.poll(() => query(waiting)).toHaveLength(1);

  const stopped = servers[0].stop();
  await expect.poll(() => health(one).catch(() => 'closed')).toBe('closed');
  await blocker.end();
  expect([await inHand, await stopped]).toEqual([200, 0]);
  expect(await health(two)).toMatchObject({ status: 'ok' });

  const [{ keys }] = await query('table embedded.keys');
  const output = servers.map((server) => server.output()).join('');
  const entries = output
    .split('\n')
    .filter((line) => /^\S/.test(line))
    .map((line) => JSON.parse(line));
  expect(entries).toContainEqual(expect.objectContaining({ path: '/auth/v1/verify' }));
  expect(entries).toContainEqual(expect.objectContaining({ level: 'error', status: 503 }));
  for (const secret of [postgres.password, keys.secretKey, keys.jwtSecret, 'eyJ', '@example.com']) {
    expect(output).not.toContain(secret);
  }
  expect(output).not.toMatch(/token=\w|^ +at /m);
});
