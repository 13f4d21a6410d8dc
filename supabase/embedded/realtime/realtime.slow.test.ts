import { SignJWT } from 'jose';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import WebSocket from 'ws';
import { startPrivateBackend } from '../../testing/private-backend';
import { testServerUrl } from '../../testing/server-database';
import { loadKeys } from '../keys';

let backend;
const clients = [];

beforeAll(async () => {
  backend = await startPrivateBackend({
    migrated: false,
    fixture: `
      create table notes (id serial primary key, reader uuid, body text, stars int, remark text);
      alter table notes enable row level security;
      create policy readable on notes using (reader is null or reader = auth.uid());
      grant select (id, reader, body, stars) on notes to anon, authenticated;
      alter publication supabase_realtime add table notes;

      create table unpublished (id serial primary key);

      create function shout() returns trigger language plpgsql as
        'begin new.remark := upper(new.remark); return new; end';
      create trigger announce_change before insert on notes for each row execute function shout();
    `,
  });
});
afterEach(async () => {
  for (const client of clients.splice(0)) await client.realtime.disconnect();
});
afterAll(() => backend.stop());

async function subscribe(client, options = {}) {
  clients.push(client);
  await client.realtime.setAuth();
  const changes = [];
  await new Promise((resolve, reject) => {
    const channel = client.channel(randomUUID());
    channel
      .on('postgres_changes', { event: '*', schema: 'public', ...options }, (change) =>
        changes.push(change),
      )
      .subscribe((status, error) => {
        if (status === 'SUBSCRIBED') resolve();
        else if (error) client.removeChannel(channel).then(() => reject(error));
      });
  });
  // Changes arrive in order, so the first few show that nothing else came before them.
  return async (count) => {
    while (changes.length < count) await pause(10);
    return changes;
  };
}

const addNote = (body, reader = null, stars = 0) =>
  backend.ownerQuery("insert into notes values (default, $1, $2, $3, 'hidden') returning id", [
    reader,
    body,
    stars,
  ]);
const open = (path) => new WebSocket(backend.url.replace('http', 'ws') + path);
const bodies = (changes) => changes.map((change) => change.new.body);

test("each subscriber gets their own rows and nobody else's", async () => {
  const [first, second] = [await backend.confirmedUser(), await backend.confirmedUser()];
  const forFirst = await subscribe(first.client);
  const forSecond = await subscribe(second.client);
  const forVisitor = await subscribe(backend.anonymousClient());

  await backend.ownerQuery('insert into unpublished default values');
  await addNote('first', first.id);
  await addNote('second', second.id);
  await addNote('everyone');

  expect(bodies(await forFirst(2))).toEqual(['first', 'everyone']);
  expect(bodies(await forSecond(2))).toEqual(['second', 'everyone']);
  expect(bodies(await forVisitor(1))).toEqual(['everyone']);
});

test('a change carries only the granted columns, and a delete only the key', async () => {
  const [{ id }] = await addNote('draft');
  const received = await subscribe(backend.anonymousClient(), { table: 'notes' });
  await backend.ownerQuery("update notes set body = 'final' where id = $1", [id]);
  await received(1);
  await backend.ownerQuery('delete from notes where id = $1', [id]);

  const changes = await received(2);
  expect(changes.map((change) => [change.eventType, change.new, change.old])).toEqual([
    ['UPDATE', { id, reader: null, body: 'final', stars: 0 }, { id }],
    ['DELETE', {}, { id }],
  ]);
});

test.each(['stars=eq.10', 'stars=gt.9', 'stars=in.(10, 11)'])('%s filters rows', async (filter) => {
  const received = await subscribe(backend.anonymousClient(), { table: 'notes', filter });
  await addNote('low', null, 2);
  await addNote('high', null, 10);
  expect(bodies(await received(1))).toEqual(['high']);
});

test("a project's own trigger is left alone, whatever its name", async () => {
  const [{ id }] = await addNote('any');
  const stored = await backend.ownerQuery('select remark from notes where id = $1', [id]);
  expect(stored).toEqual([{ remark: 'HIDDEN' }]);
});

test('a channel hears nothing once its token has expired, until it is sent a new one', async () => {
  const { id, client } = await backend.confirmedUser();
  const socket = open(`/realtime/v1/websocket?apikey=${backend.publishableKey}`);
  await once(socket, 'open');
  const nextPayload = async () => JSON.parse((await once(socket, 'message'))[0])[4];
  function send(event, payload) {
    socket.send(JSON.stringify(['1', '1', 'realtime:notes', event, payload]));
    return nextPayload();
  }
  const { access_token } = (await client.auth.getSession()).data.session;
  const postgres_changes = [{ event: '*', schema: 'public', table: 'notes' }];
  await send('phx_join', { access_token, config: { postgres_changes } });
  const witness = await subscribe(client);

  const { jwtSecret } = testServerUrl
    ? (await backend.ownerQuery('table embedded.keys'))[0].keys
    : await loadKeys(backend.dataDir);
  const exp = Math.ceil(Date.now() / 1000) + 1;
  const expiring = await new SignJWT({ role: 'authenticated', sub: id, exp })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(Buffer.from(jwtSecret));
  await send('access_token', { access_token: expiring });
  while (Date.now() <= exp * 1000) await pause(10);

  const heard = [];
  socket.on('message', (frame) => heard.push(JSON.parse(frame)[4].data?.record.body));
  await addNote('while expired', id);
  await witness(1);
  const { session } = (await client.auth.refreshSession()).data;
  await send('access_token', { access_token: session.access_token });
  await Promise.all([nextPayload(), addNote('after the refresh', id)]);
  socket.close();

  expect(heard.filter(Boolean)).toEqual(['after the refresh']);
});

test.each([
  { table: 'notes', filter: 'stars=near.3' },
  { table: 'notes', filter: 'stars=eq.three' },
  { table: 'notes', filter: 'moons=eq.3' },
  { table: 'notes", 1) --', filter: 'stars=eq.3' },
  { table: 'notes', filter: `stars=in.(${Array(101).fill(1)})` },
  { filter: 'stars=eq.3' },
])('a filter that cannot be judged is refused (%#)', async (source) => {
  await expect(subscribe(backend.anonymousClient(), source)).rejects.toThrow('Unsupported filter');
});

test('a filter on a column that is not granted matches nothing', async () => {
  const client = backend.anonymousClient();
  const prying = await subscribe(client, { table: 'notes', filter: 'remark=eq.HIDDEN' });
  const witness = await subscribe(client, { table: 'notes' });
  await addNote('any');
  await witness(1);

  expect(await prying(0)).toEqual([]);
});

test('a row is read once for each login that it matches, however many others listen', async () => {
  await backend.ownerExecute(`
    create sequence readings;
    create table letters (id serial primary key, box int);
    alter table letters enable row level security;
    create policy counted on letters using (nextval('readings') > 0);
    grant select on letters to anon, authenticated;
    grant usage on readings to anon, authenticated;
    alter publication supabase_realtime add table letters;
  `);
  const inBox = (client, box) => subscribe(client, { table: 'letters', filter: `box=eq.${box}` });
  const [{ client: reader }, { client: other }] = [
    await backend.confirmedUser(),
    await backend.confirmedUser(),
  ];
  for (let box = 1; box <= 20; box++) await inBox(other, box);
  const tabs = [await inBox(reader, 0), await inBox(reader, 0), await inBox(reader, 0)];

  await backend.ownerQuery('insert into letters (box) values (0)');
  for (const received of tabs) expect((await received(1))[0].new).toEqual({ id: 1, box: 0 });
  expect(await backend.ownerQuery('select last_value::int from readings')).toEqual([
    { last_value: 1 },
  ]);
});

test('a wrong key, another path and a malformed frame are each turned away', async () => {
  await expect(once(open('/realtime/v1/websocket?apikey=wrong'), 'open')).rejects.toThrow('401');
  await expect(once(open('/elsewhere'), 'open')).rejects.toThrow('socket hang up');

  const socket = open(`/realtime/v1/websocket?apikey=${backend.publishableKey}`);
  await once(socket, 'open');
  socket.send('nonsense');
  expect((await once(socket, 'close'))[0]).toBe(1003);
});
