import { setTimeout as sleep } from 'node:timers/promises';
import { smtpSender } from '../../../platform/server/src/mail/smtp-sender';
import { startWorker } from '../../../platform/server/src/mail/worker';
import { startMailServer } from '../../../platform/server/src/testing/mail-server';
import { sendOrKeep } from '../../embedded/auth/mail-delivery';
import { startPrivateBackend } from '../../testing';

const site = { siteName: 'Efie', siteUrl: 'https://example.com' };
let backend, user, admin, server, workers, lines;

beforeAll(async () => {
  backend = await startPrivateBackend({
    fixture: `insert into private.mail_topics values ('tips', 'Tips'); delete from private.scheduled_jobs;`,
  });
  [user, admin] = [await backend.confirmedUser(), await backend.confirmedUser()];
  await backend.ownerQuery(`update user_roles set role = 'admin' where user_id = $1`, [admin.id]);
});
afterAll(() => backend.stop());
beforeEach(async () => {
  [server, workers, lines] = [await startMailServer(), [], []];
  await backend.ownerQuery('delete from private.outbox');
});
afterEach(async () => {
  await Promise.all(workers.map((worker) => worker.stop()));
  await server.close();
});

const sender = () => smtpSender(server.url, { name: 'Efie', address: 'hello@example.com' });

function work({ send = sender(), reach = fetch, stop = 30_000 } = {}) {
  const service = { supabaseUrl: backend.url, secretKey: backend.secretKey, fetch: reach };
  const pace = { mail: 20, jobs: 20, stop };
  workers.push(startWorker({ service, send, site, pace, log: (line) => lines.push(line) }));
  return workers.at(-1);
}

const queue = (subject = 'Hello', topic = null) =>
  backend.ownerQuery(`select private.send_mail($1, $2, 'Body', '/faq', $3)`, [
    user.id,
    subject,
    topic,
  ]);
const outbox = () => backend.ownerQuery('select * from private.outbox order by id');
const makeDue = () => backend.ownerQuery('update private.outbox set due_at = now()');
const allHave = (column) => until(async () => (await outbox()).every((row) => row[column]));

async function until(condition) {
  while (!(await condition())) await sleep(20);
}

test('optional mail arrives with its link and a way to unsubscribe', async () => {
  work();
  await queue('Hello', 'tips');
  await allHave('sent_at');

  const url = site.siteUrl + (await outbox())[0].unsubscribe_link;
  const [mail] = server.received;
  expect(mail.recipients).toEqual([user.email]);
  expect(mail.text).toBe(
    `Body\n\nhttps://example.com/faq\n\n-- \nEfie\n\nTo stop emails like this one:\n${url}\n`,
  );
  expect(mail.headerLines.map(({ line }) => line)).toEqual(
    expect.arrayContaining([
      `List-Unsubscribe: <${url}>`,
      'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
    ]),
  );
});

test('mail that someone is waiting for goes before optional mail', async () => {
  await queue('Digest', 'tips');
  await queue('Booking');
  work();
  await allHave('sent_at');
  expect(server.received.map(({ subject }) => subject)).toEqual(['Booking', 'Digest']);
});

test('two workers send each mail once', async () => {
  const subjects = Array.from({ length: 12 }, (_, index) => `Mail ${index + 10}`);
  for (const subject of subjects) await queue(subject);
  const senders = new Set();
  for (const name of ['one', 'two']) {
    work({
      send: (mail) => (
        senders.add(name),
        until(() => senders.size === 2).then(() => sender()(mail))
      ),
    });
  }
  await allHave('sent_at');
  expect(server.received.map(({ subject }) => subject).sort()).toEqual(subjects);
});

test('mail waits out a mail server that is down, and keeps its Message-ID', async () => {
  await server.close();
  await queue();
  work();
  await allHave('last_error');
  const [waiting] = await outbox();
  expect(waiting).toMatchObject({ attempts: 1, sent_at: null, abandoned_at: null });

  server = await startMailServer(server.port);
  await makeDue();
  await allHave('sent_at');
  expect(server.received).toMatchObject([{ messageId: `<${waiting.message_id}@example.com>` }]);
});

const asAdmin = async (name, values = {}) =>
  (await admin.client.rpc(name, values).throwOnError()).data;
const unsent = async (show) => (await asAdmin('admin_mail', { show })).items;

test('a mailbox that does not exist ends its mail, until an admin retries it', async () => {
  server.refusals.set(user.email, { code: 550, text: 'No such user' });
  await queue('New message from Ama: A private matter');
  work();
  await allHave('abandoned_at');
  const failed = await unsent('failed');
  expect(failed).toMatchObject([
    { subject: 'New message from Ama', lastError: expect.stringContaining('550 No such user') },
  ]);
  expect(await unsent('waiting')).toEqual([]);

  server.refusals.clear();
  await asAdmin('retry_mail', { mail_id: failed[0].id });
  await allHave('sent_at');
  expect((await asAdmin('admin_log')).items[0].summary).toBe(`Retried email #${failed[0].id}`);
});

test('mail outlasts a refused sender, admins are told, and a restart sends it', async () => {
  server.refusals.set(user.email, { code: 553, text: '5.7.1 Sender address rejected' });
  await queue();
  await backend.ownerQuery('update private.outbox set attempts = 150');
  const misconfigured = work();
  await allHave('failed_at');
  await misconfigured.stop();
  expect(await unsent('waiting')).toMatchObject([{ address: user.email, attempts: 151 }]);
  expect(await backend.notificationsOf(admin.id)).toMatchObject([{ link: '/admin/mail' }]);

  server.refusals.clear();
  work();
  await allHave('sent_at');
});

test('stale mail is not sent, and counts as failed', async () => {
  await queue();
  await backend.ownerQuery('update private.outbox set stale_at = now()');
  expect((await backend.serviceClient().rpc('lease_mail').throwOnError()).data).toBeNull();
  await backend.ownerQuery('select private.abandon_stale_mail()');
  expect(await unsent('failed')).toHaveLength(1);
});

describe('account mail that cannot go at once', () => {
  const token = 'a1'.repeat(32);
  function sendRefused(text) {
    server.refusals.set(user.email, { code: 554, text: `Spam: ${token}`, atData: true });
    const mail = { to: user.email, subject: 'Reset', text, html: `<p>${text}</p>` };
    return sendOrKeep(mail, sender(), { query: backend.ownerQuery });
  }

  test('goes later with its newest link, which no admin sees and nothing keeps', async () => {
    await sendRefused('An earlier link');
    await sendRefused(token);
    work();
    await allHave('failed_at');
    const waiting = await unsent('waiting');
    expect(waiting).toMatchObject([{ subject: 'Reset' }]);
    expect(JSON.stringify(waiting)).not.toContain(token);

    server.refusals.clear();
    await asAdmin('retry_mail');
    await allHave('sent_at');
    expect(server.received).toMatchObject([{ html: expect.stringContaining(token) }]);
    expect(JSON.stringify(await outbox())).not.toContain(token);
  });

  test('cannot be retried once its link has expired', async () => {
    await sendRefused(token);
    await backend.ownerQuery(`update private.outbox set stale_at = stale_at - interval '1 day'`);
    const [{ id, isLinkExpired }] = await unsent('waiting');
    expect(isLinkExpired).toBe(true);
    await expect(asAdmin('retry_mail', { mail_id: id })).rejects.toThrow('code has expired');
  });
});

test('the waits between attempts grow to an hour', async () => {
  const waits = await backend.ownerQuery(
    'select extract(epoch from private.wait_after_attempt(n))::int as wait from generate_series(1, 7) as n',
  );
  expect(waits.map(({ wait }) => wait)).toEqual([30, 90, 270, 810, 2430, 3600, 3600]);
});

test('a database that goes away just after a mail is sent gets told later', async () => {
  let refusalsLeft = 3;
  const reach = (request) =>
    request.url.endsWith('record_mail_sent') && refusalsLeft-- > 0
      ? Promise.reject(new Error('Connection refused'))
      : fetch(request);
  await queue();
  work({ reach });
  await allHave('sent_at');
  expect(server.received).toHaveLength(1);
  expect(lines).toEqual([expect.stringContaining('waiting for the database')]);
});

test('stopping finishes the mail in hand and takes no other', async () => {
  await queue('First');
  await queue('Second');
  let stopped;
  const worker = work({ send: (mail) => ((stopped = worker.stop()), sender()(mail)) });
  await until(() => stopped !== undefined);
  await stopped;
  expect(await outbox()).toMatchObject([{ sent_at: expect.anything() }, { attempts: 0 }]);
});

test('the mail of a worker that hangs is sent by another once the lease ends', async () => {
  await queue();
  const hung = work({ send: () => new Promise(() => undefined), stop: 1 });
  await allHave('attempts');
  await hung.stop();
  await asAdmin('retry_mail');
  expect((await backend.serviceClient().rpc('lease_mail').throwOnError()).data).toBeNull();

  await makeDue();
  work();
  await allHave('sent_at');
  expect(server.received).toHaveLength(1);
});

test('two workers run a job once, and a failing job neither stops it nor leaves changes', async () => {
  await backend.ownerExecute(`
    create table private.runs (job text);
    create function private.broken() returns void language sql
      as $$ insert into private.runs values ('broken'); select 1 / 0; $$;
    create function private.sound() returns void language sql
      as $$ insert into private.runs values ('sound'); $$;
    insert into private.scheduled_jobs (function_name, every)
    values ('broken', '1 day'), ('missing', '1 day'), ('private.sound', '1 day');
  `);
  const both = [work(), work()];
  const due = () =>
    backend.ownerQuery('select 1 from private.scheduled_jobs where due_at <= now()');
  await until(async () => (await due()).length === 0);
  await Promise.all(both.map((worker) => worker.stop()));

  expect(await backend.ownerQuery('select job from private.runs')).toEqual([{ job: 'sound' }]);
  expect(lines.sort()).toEqual([
    'The job broken failed: division by zero',
    expect.stringContaining('The job missing failed'),
  ]);
});

test('only old, finished mail is pruned', async () => {
  for (const subject of ['Old', 'Recent', 'Waiting']) await queue(subject);
  await backend.ownerExecute(`
    update private.outbox set sent_at = now() - interval '31 days' where subject = 'Old';
    update private.outbox set sent_at = now() where subject = 'Recent';
    select private.prune_outbox();
  `);
  expect((await outbox()).map(({ subject }) => subject)).toEqual(['Recent', 'Waiting']);
});

test.each([
  ['lease_mail', {}],
  ['run_due_job', {}],
  ['record_mail_sent', { mail_id: 1 }],
  ['record_mail_failure', { mail_id: 1, attempt: 1, reason: '', is_permanent: true }],
])('no browser may call %s', async (name, values) => {
  for (const client of [backend.anonymousClient(), user.client]) {
    expect((await client.rpc(name, values)).error.code).toBe('42501');
  }
});
