import { once } from 'node:events';
import { request } from 'node:http';
import { startPrivateBackend } from '../testing/private-backend';

let backend, member, tokens;

beforeAll(async () => {
  backend = await startPrivateBackend({
    migrated: false,
    fixture: `
      create table notes (id int primary key, parent int references notes, words text, extra jsonb);
      insert into notes values (1, null, 'one', '{}');
      create function echo(value jsonb) returns jsonb stable return value;
      create function say(words text) returns text stable return words;
      create function import_notes(notes jsonb) returns int return jsonb_array_length(notes);
      create function slowly() returns text stable return (pg_advisory_xact_lock(1), pg_sleep(0.03))::text;
      grant all on notes to anon, authenticated;
      grant execute on all functions in schema public to anon, authenticated;
      alter publication supabase_realtime add table notes;

      insert into storage.buckets (id, name, file_size_limit)
      values ('photos', 'photos', 5000000), ('films', 'films', 50000000);
      create policy photos on storage.objects to authenticated using (bucket_id = 'photos');
    `,
  });
  member = await backend.confirmedUser();
  const { session } = (await member.client.auth.getSession()).data;
  tokens = { visitor: backend.publishableKey, member: session.access_token };
});
afterAll(() => backend.stop());

const headersOf = (who) => ({
  apikey: backend.publishableKey,
  authorization: `Bearer ${tokens[who]}`,
  'content-type': 'application/json',
});
const get = (path) => fetch(backend.url + path, { headers: headersOf('visitor') });
const post = (path, body, headers?) =>
  fetch(backend.url + path, {
    method: 'POST',
    body,
    headers: { ...headersOf('member'), ...headers },
  });
const nest = (opening, middle, closing, depth) =>
  opening.repeat(depth) + middle + closing.repeat(depth);
const deep = nest('[', '', ']', 6000);

describe('deep nesting is refused', () => {
  test.each([
    ['an argument', `rpc/echo?value=${deep}`],
    ['a repeated key', `rpc/echo?value={"a":${deep},"a":1}`],
    ['a JSON filter', `notes?extra=cs.${nest('[', '', ']', 100)}`],
    ['brackets between quotes', `notes?extra=cs.${nest('["]",', '1', ']', 1000)}`],
    ['a JSON path', `notes?select=extra${'->a'.repeat(2000)}`],
    ['a group', `notes?or=(${nest('or(', 'id.eq.1', ')', 100)})`],
    ['a long group', `notes?or=(${Array(1500).fill('id.eq.1')})`],
    ['many filters', `notes?${'id=eq.1&'.repeat(1500)}`],
    ['a selection', `notes?select=${nest('notes(', 'id', ')', 100)}`],
    ['a text search', `notes?words=fts.${'!'.repeat(10_000)}a`],
    ['a short one', `notes?words=fts.${'!'.repeat(990)}a`],
    ['a phrase', `notes?words=phfts(english).${'ab+'.repeat(4000)}`],
    ['a pattern', `notes?words=not.ilike.${'*o'.repeat(5000)}`],
    ['a regular expression', `notes?words=match.${nest('(', 'a', ')', 400)}`],
  ])('in %s', async (_name, path) => {
    const response = await get(`/rest/v1/${path}`);
    expect(response.status).toBe(400);
    expect((await response.json()).message).toMatch(/nested more than|over \d+ c|tsquery stack/);
  });

  test.each([
    ['a body', '/rest/v1/rpc/echo', `{"value":${deep}}`],
    ['a string', '/rest/v1/rpc/echo', JSON.stringify({ value: deep })],
    ['a row', '/rest/v1/notes', `\uFEFF{"id":2,"extra":${deep}}`],
    ['a sign-up', '/auth/v1/signup', `{"email":"a@example.com","data":{"a":${deep}}}`],
    ['a listing of files', '/storage/v1/object/list/photos', `{"search":${deep}}`],
    [
      "a file's header",
      '/storage/v1/object/photos/a',
      'file',
      { 'x-metadata': btoa(nest('[', '', ']', 100)) },
    ],
  ])('in %s', async (_name, path, body, headers = {}) => {
    const response = await post(path, body, headers);
    expect(response.status).toBe(400);
    expect((await response.json()).message).toMatch('nested more than');
  });

  test("in a file's form", async () => {
    const metadata = JSON.parse(nest('{"a":', '1', '}', 100));
    const photos = member.client.storage.from('photos');
    const { error } = await photos.upload('b', new Blob(['file']), { metadata });
    expect(error.message).toMatch('nested more than');
  });

  test("in a live update's filter", async () => {
    const wanted = { event: '*', schema: 'public', table: 'notes', filter: `extra=eq.${deep}` };
    const channel = member.client.channel('deep').on('postgres_changes', wanted, () => {});
    const error = await new Promise((resolve) => channel.subscribe((_, error) => resolve(error)));
    await member.client.removeAllChannels();
    member.client.realtime.disconnect();
    expect(error.message).toMatch('nested more than');
  });

  test('and brackets that never close harm nothing', async () => {
    const value = '['.repeat(250_000);
    expect((await member.client.rpc('echo', { value })).status).toBeLessThan(500);
    const notes = '['.repeat(3_000_000);
    expect((await member.client.rpc('import_notes', { notes })).status).toBe(400);
  });

  test('but brackets in text are text, and ordinary nesting is kept', async () => {
    const words = ':( ['.repeat(500);
    const value = JSON.parse(nest('[', '', ']', 20));
    const { client } = member;
    expect((await client.rpc('say', { words })).data).toBe(words);
    expect((await client.rpc('say', { words }, { get: true })).data).toBe(words);
    expect((await client.rpc('echo', { value })).data).toEqual(value);
    const ids = Array.from({ length: 1000 }, (_, id) => id);
    const found = client.from('notes').select('id').in('id', ids).or('words.like.o*,id.eq.0');
    expect((await found).data).toEqual([{ id: 1 }]);
  });
});

describe('a body', () => {
  /** Never ends the body, so an answer shows that the server did not wait for it. */
  async function refusalOf(who, path, declared, sent = 0) {
    const length = declared && { 'content-length': declared };
    const headers = { ...headersOf(who), ...length };
    const sending = request(backend.url + path, { method: 'POST', headers, agent: false });
    sending.setHeader('connection', 'keep-alive').on('error', () => {});
    sending.flushHeaders();
    sending.write(Buffer.alloc(sent));
    const [response] = await once(sending, 'response');
    const { statusCode } = JSON.parse(Buffer.concat(await response.toArray()).toString());
    sending.destroy();
    return statusCode;
  }

  test.each([
    ['visitor', '/storage/v1/object/photos/a', 1000, '403'],
    ['member', '/storage/v1/object/photos/a', 6_000_000, '413'],
    ['member', '/storage/v1/object/films/a', 45_000_000, '403'],
    ['member', '/storage/v1/object/missing/a', 1000, '404'],
    ['visitor', '/storage/v1/object/list/photos', 100_000, '413'],
    ['visitor', '/rest/v1/rpc/say', 100_000, '413'],
    ['visitor', '/rest/v1/rpc/import_notes', 100_000, '413'],
    ['member', '/rest/v1/rpc/say', 300_000, '413'],
    ['visitor', '/auth/v1/signup', 100_000, '413'],
  ])("is refused unread: a %s's to %s, of %i bytes", async (who, path, bytes, status) => {
    expect(await refusalOf(who, path, bytes)).toBe(status);
  });

  test.each([
    ['member', '/storage/v1/object/photos/a', 5_100_000],
    ['visitor', '/rest/v1/rpc/say', 70_000],
  ])("in chunks is refused as it passes the limit: a %s's to %s", async (who, path, bytes) => {
    expect(await refusalOf(who, path, undefined, bytes)).toBe('413');
  });

  test('fits when it is a whole import batch, or the largest file of its bucket', async () => {
    const notes = Array(100).fill({ description: '₵'.repeat(5000) });
    expect((await member.client.rpc('import_notes', { notes })).data).toBe(100);
    const photos = member.client.storage.from('photos');
    const largest = new Blob([new Uint8Array(5_000_000)]);
    expect((await photos.upload('largest', largest)).error).toBeNull();
    expect((await photos.update('largest', largest)).error).toBeNull();
  });
});

test('the excess of a flood of visitors is refused, and a burst of members is served', async () => {
  const many = (count, who, path) => Array(count).fill({ path, init: { headers: headersOf(who) } });
  const answers = await backend.fetchInOneTick([
    ...many(100, 'visitor', '/rest/v1/rpc/slowly'),
    ...many(30, 'member', '/rest/v1/notes'),
  ]);
  const statuses = answers.map(({ status }) => status);

  expect(new Set(statuses.slice(0, 100))).toEqual(new Set([200, 503]));
  expect(new Set(statuses.slice(100))).toEqual(new Set([200]));
});
