import { startPrivateBackend } from '../../testing/private-backend';

let backend, visitor;

beforeAll(async () => {
  backend = await startPrivateBackend({
    migrated: false,
    fixture: `
      create table lets (
        id int primary key,
        rent numeric(12, 2) check (rent > 0),
        term int4range,
        signed_at timestamptz,
        details jsonb,
        exclude using gist (term with &&)
      );
      insert into lets values (1, 1500.50, '[1,5)', '2026-03-01 09:30+00', '{"pets": true}');

      create function fail(state text) returns void language plpgsql as $$
      begin
        raise exception 'Not allowed' using errcode = state, detail = 'A detail', hint = 'A hint';
      end $$;
      create function refuse() returns trigger language plpgsql as $$
      begin
        raise exception 'Too many';
      end $$;
      create trigger refuse before insert on lets for each row when (new.id = 99) execute function refuse();

      create function echo_json(filters jsonb default '{}') returns jsonb stable return filters;
      create function echo_text(words text) returns text stable return words;
      create function echo_typed(flag boolean, amount int, day date, tags text[]) returns jsonb stable
        return jsonb_build_array(flag, amount, day, tags);
      create function lets_above(least_rent numeric) returns setof lets stable language sql
        as 'select * from lets where rent > least_rent';
      create function end_lets() returns int language sql as 'delete from lets returning id';
      create view ending_lets as select end_lets();
      grant all on lets, ending_lets to anon, authenticated, service_role;
      create function caller_address() returns text stable
        return current_setting('request.headers')::jsonb ->> 'x-forwarded-for';
    `,
  });
  visitor = backend.anonymousClient();
});
afterAll(() => backend.stop());

const get = (name, values) => visitor.rpc(name, values, { get: true });

describe('values', () => {
  test('arrive as PostgREST sends them', async () => {
    const { data } = await visitor.from('lets').select('rent, signed_at, details').eq('id', 1);
    expect(data).toEqual([
      { rent: 1500.5, signed_at: '2026-03-01T09:30:00+00:00', details: { pets: true } },
    ]);
  });

  test.each([
    [2, { a: [1] }],
    [3, ['a', 'b']],
    [4, 'plain words'],
  ])('JSON is stored once: %j %j', async (id, details) => {
    await visitor.from('lets').insert({ id, details }).throwOnError();
    expect(await backend.ownerQuery('select details from lets where id = $1', [id])).toEqual([
      { details },
    ]);
  });
});

describe('errors', () => {
  test.each([
    [{ id: 10, rent: -1 }, '23514', 400],
    [{ id: 10, term: '[2,3)' }, '23P01', 400],
    [{ id: 1 }, '23505', 409],
    [{ id: 99 }, 'P0001', 400],
  ])('inserting %j gives %s', async (row, code, status) => {
    expect(await visitor.from('lets').insert(row)).toMatchObject({ status, error: { code } });
  });

  test.each([
    ['P0001', 400],
    ['22023', 400],
    ['42501', 401],
    ['23505', 409],
    ['28000', 403],
    ['PT404', 404],
    ['PT429', 429],
  ])('a raised %s keeps its words and has status %i', async (code, status) => {
    expect(await visitor.rpc('fail', { state: code })).toMatchObject({
      status,
      error: { code, message: 'Not allowed', details: 'A detail', hint: 'A hint' },
    });
  });

  test('a signed-in user who lacks a right gets 403', async () => {
    const { client } = await backend.confirmedUser();
    expect((await client.rpc('fail', { state: '42501' })).status).toBe(403);
  });
});

describe('a function called by GET', () => {
  test.each([
    {},
    { search: 'East "Legon", (Accra) & ₵ 100%', cities: ['Ho'], most: 1.5 },
    [1, 2],
    'in.Osu',
  ])('takes the JSON text of %j', async (filters) => {
    expect((await get('echo_json', { filters: JSON.stringify(filters) })).data).toEqual(filters);
  });

  test('refuses text that is not JSON', async () => {
    expect((await get('echo_json', { filters: '{oops' })).error.code).toBe('22P02');
  });

  test('uses its defaults', async () => {
    expect((await get('echo_json', {})).data).toEqual({});
  });

  test.each(['null', 'TRUE', '1e3', 'in.Osu', '"Osu, Accra"', '{"a":1}', ' ', ''])(
    'takes %j as text',
    async (words) => {
      expect((await get('echo_text', { words })).data).toBe(words);
    },
  );

  test('takes other types', async () => {
    const values = { flag: false, amount: 7, day: '2026-03-06', tags: ['a', 'b'] };
    expect((await get('echo_typed', values)).data).toEqual(Object.values(values));
  });

  test('can have its rows filtered', async () => {
    expect((await get('lets_above', { least_rent: 5 }).select('id').eq('id', 1)).data).toEqual([
      { id: 1 },
    ]);
    expect((await get('lets_above', { least_rent: 5 }).select('id').neq('id', 1)).data).toEqual([]);
  });

  test('cannot write, even from inside a view', async () => {
    expect(await get('end_lets', {})).toMatchObject({ status: 405, error: { code: '25006' } });
    expect((await visitor.from('ending_lets').select()).error.code).toBe('25006');
  });

  test("sees the caller's real address", async () => {
    const { data } = await get('caller_address', {}).setHeader('x-forwarded-for', '192.0.2.1');
    expect(data).toBe('127.0.0.1');
  });
});
