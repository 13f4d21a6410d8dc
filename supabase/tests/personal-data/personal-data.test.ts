import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileStep } from '../../../platform/server/src/mail/file-step';
import { startPrivateBackend } from '../../testing';
import { request } from '../booking-fixtures';
import { publish } from '../fixtures';
import { saveReview } from '../review-fixtures';

// Who the last admin is, and which tables exist, are facts about a whole database.
let backend, host, seeker, stranger, admin, listing;

const call = async ({ client }, name, values) =>
  (await client.rpc(name, values).throwOnError()).data;
const insert = ({ client }, table, row) => client.from(table).insert(row).throwOnError();
const leave = async ({ client }) => (await client.rpc('delete_my_account')).error?.message;
const makeAdmin = ({ id }) =>
  backend.ownerQuery(`update user_roles set role = 'admin' where user_id = $1`, [id]);

const enquire = (user, message) =>
  call(user, 'send_enquiry', {
    request_key: randomUUID(),
    property_id: listing.id,
    name: 'Sample Visitor',
    email: user.email ?? 'visitor@example.com',
    subject: 'Viewing',
    message,
  });

/** Gives a way to ask whether the file is stored. */
async function store({ id, client }, bucket, name) {
  const files = client.storage.from(bucket);
  await files.upload(`${id}/${name}`, new Uint8Array(3), { contentType: 'image/webp' });
  return async () =>
    !(await backend.serviceClient().storage.from(bucket).download(`${id}/${name}`)).error;
}

/** The tables of every schema in which some row holds the text. */
async function tablesHolding(text) {
  const rows = await backend.ownerQuery(
    `select format('%I.%I', schemaname, tablename) as name
     from pg_tables
     where schemaname not in ('pg_catalog', 'information_schema', 'extensions')
       and query_to_xml(
         format(
           'select 1 as found from %I.%I as held where strpos(held::text, %L) > 0 limit 1',
           schemaname, tablename, $1::text
         ),
         true, true, ''
       )::text like '%found%'
     order by name`,
    [text],
  );
  return rows.map(({ name }) => name);
}

beforeAll(async () => {
  backend = await startPrivateBackend();
  host = await backend.signedUpUser({ metadata: { role: 'landlord', full_name: 'Sample Host' } });
  [seeker, stranger, admin] = await Promise.all([1, 2, 3].map(() => backend.signedUpUser()));
  await makeAdmin(admin);

  await insert(host, 'agents', { name: 'Sample Agent' });
  listing = await publish(host, { price: 100 });
  const property_id = listing.id;
  await insert(host, 'property_positions', { property_id, latitude: 5.5, longitude: 0 });
  for (const user of [seeker, stranger]) {
    const words = user === seeker ? 'Words of the seeker' : 'Words of the stranger';
    await request(user, { property_id, notes: words }).throwOnError();
    await saveReview(user.client, property_id, 4, words).throwOnError();
    await enquire(user, words);
    await insert(user, 'favorites', { property_id });
    await insert(user, 'saved_properties', { property_id });
    await insert(user, 'saved_searches', { name: words, query: { type: 'rent' } });
    await call(user, 'set_mail_preference', { topic: 'booking_reminders', subscribed: false });
    await call(user, 'send_report', {
      request_key: randomUUID(),
      listing_id: property_id,
      reason: 'scam',
    });
  }
  await enquire({ client: backend.anonymousClient() }, 'Words of a visitor');
  const [{ id }] = await backend.ownerQuery('select id from enquiries where sender_id = $1', [
    stranger.id,
  ]);
  await call(host, 'send_reply', {
    request_key: randomUUID(),
    conversation_id: id,
    message: 'Words of the host',
  });
});
afterAll(() => backend.stop());

describe('declarations', () => {
  const gapsSql = readFileSync(new URL('gaps.sql', import.meta.url), 'utf8');
  const gaps = async () => (await backend.ownerQuery(gapsSql)).map(({ gap }) => gap);

  test('cover every table that refers to a user (see docs/database.md)', async () => {
    expect(await gaps()).toEqual([]);
  });

  test("are missed when a new table lacks them, and one line puts it in its user's export", async () => {
    await backend.ownerExecute(`
      create table private.notes (
        id integer primary key,
        user_id uuid references auth.users on delete cascade,
        editor_id uuid references auth.users on delete set null,
        owner_id uuid references auth.users,
        seen_by uuid
      );
      create table private.note_lines (note_id integer references private.notes on delete cascade);
      insert into private.notes (id, user_id) values (1, '${seeker.id}'), (2, '${stranger.id}');
      select private.declare_personal_data('private.notes', 'user_id', leave_out => '{seen_by}');
      select private.declare_personal_data('private.notes', 'editor_id');
    `);
    const [found, exported] = [await gaps(), await call(seeker, 'export_my_data')];
    await backend.ownerExecute(`
      delete from private.personal_data where source = 'private.notes'::regclass;
      drop table private.note_lines, private.notes;
    `);

    expect(found.filter((gap) => gap.startsWith('note')).sort()).toEqual([
      "note_lines.note_id is deleted with a user's rows, but is not declared",
      'notes.editor_id outlives the account, but does not say what is kept',
      'notes.owner_id refers to a user, but is not declared',
      'notes.owner_id would stop an account from being deleted',
      "notes.seen_by looks like a user's id, but has no foreign key",
    ]);
    expect(exported.records.notes).toEqual([
      { id: 1, user_id: seeker.id, editor_id: null, owner_id: null },
    ]);
  });

  test('refuse a misspelt column', async () => {
    const declaring = `select private.declare_personal_data('reviews', 'id', leave_out => '{tokn}')`;
    await expect(backend.ownerQuery(declaring)).rejects.toThrow('column "tokn" does not exist');
  });
});

describe('the export', () => {
  test("has a seeker's rows from every team, and nothing of anyone else's or secret", async () => {
    await store(seeker, 'profile-images', '1.webp');
    const exported = await call(seeker, 'export_my_data');
    const words = 'Words of the seeker';

    expect(exported).toMatchObject({
      account: { email: seeker.email, signInMethods: ['email'] },
      records: {
        profiles: [{ id: seeker.id }],
        bookings: [{ notes: words }],
        reviews: [{ review_text: words }],
        enquiries: [{ message: words }],
        enquiry_replies: [],
        favorites: [{ property_id: listing.id }],
        saved_searches: [{ name: words }],
        reports: [{ reason: 'scam' }],
        mail_subscriptions: expect.arrayContaining([
          { user_id: seeker.id, topic: 'booking_reminders', is_subscribed: false },
        ]),
        properties: [],
        property_positions: [],
      },
      files: [{ bucket: 'profile-images', path: `${seeker.id}/1.webp` }],
    });
    expect(JSON.stringify(exported)).not.toMatch(
      new RegExp(`stranger|${stranger.id}|${host.email}|token|fingerprint|decided_by|\\$2[ab]\\$`),
    );
  });

  test("has all of a lister's listing, but not who saved or reported it", async () => {
    expect((await call(host, 'export_my_data')).records).toMatchObject({
      agents: [{ name: 'Sample Agent' }],
      properties: [{ id: listing.id }],
      property_positions: [{ latitude: 5.5, longitude: 0 }],
      asking_prices: [{ price: 100 }],
      bookings: [{}, {}],
      enquiry_replies: [{ message: 'Words of the host' }],
      favorites: [],
      saved_properties: [],
      reports: [],
    });
  });

  test("gives an admin nobody else's rows, ten times an hour", async () => {
    for (let count = 0; count < 10; count++) {
      expect(JSON.stringify(await call(admin, 'export_my_data'))).not.toContain(seeker.id);
    }
    expect((await admin.client.rpc('export_my_data')).status).toBe(429);
  });
});

describe('deletion', () => {
  const removeFiles = async () => {
    const step = fileStep({ supabaseUrl: backend.url, secretKey: backend.secretKey, fetch });
    while ((await step()) === 'worked');
  };
  const cancellations = async ({ email }) =>
    (await backend.queuedMailsTo(email)).filter(({ subject }) => subject.startsWith('Cancelled'));

  test('needs a login of the last ten minutes, which a refresh does not renew', async () => {
    await backend.ownerQuery(
      `update auth.sessions set created_at = now() - interval '10 minutes' where user_id = $1`,
      [seeker.id],
    );
    await seeker.client.auth.refreshSession();
    expect(await leave(seeker)).toBe('Please log in again before you delete your account.');
  });

  test('of a seeker does what it said, and tells the host', async () => {
    expect(await call(seeker, 'account_deletion_preview')).toEqual({
      obstacle: null,
      kept: [
        expect.stringMatching(/^People you wrote to keep their own replies/),
        'Reports that you sent stay with the admins, no longer tied to you.',
        expect.stringMatching(/^The other side of a booking keeps it/),
      ],
      deleted: [
        'Favorites',
        'Notifications',
        'Reviews you wrote',
        'Saved properties',
        'Saved searches',
      ].map((label) => ({ label, count: 1 })),
    });
    const { email, password } = seeker;
    await seeker.client.auth.signInWithPassword({ email, password });

    expect(await leave(seeker)).toBeUndefined();
    await removeFiles();

    expect(await tablesHolding(seeker.id)).toEqual(['private.discarded_folders']);
    expect(await tablesHolding(email)).toEqual(['private.outbox']);
    expect(await tablesHolding('Words of the seeker')).toEqual(['private.outbox']);
    expect(await backend.ownerQuery('select from reports')).toHaveLength(2);
    expect(await cancellations(host)).toHaveLength(1);
    expect(await backend.queuedMailsTo(email)).toMatchObject([
      { subject: 'Your account is deleted' },
    ]);
  });

  test('leaves a login that can do nothing, and a retry does no harm', async () => {
    const { email, password, client } = seeker;
    expect(await leave(seeker)).toBe('Your login has ended. Please log in again.');
    expect(await backend.queuedMailsTo(email)).toHaveLength(1);
    const isStored = await store(seeker, 'profile-images', '2.webp');
    expect(await isStored()).toBe(false);
    expect((await client.auth.refreshSession()).error).not.toBeNull();
    expect((await client.auth.signInWithPassword({ email, password })).error).not.toBeNull();
  });

  test('of a lister takes their listings and files, and tells who had booked', async () => {
    const files = [
      await store(host, 'profile-images', '1.webp'),
      await store(host, 'listing-photos', 'deep/1.webp'),
      await store(stranger, 'profile-images', '1.webp'),
    ];
    const served = () => Promise.all(files.map((isStored) => isStored()));
    expect(await served()).toEqual([true, true, true]);
    expect((await call(host, 'account_deletion_preview')).kept).toEqual([
      expect.stringMatching(/^People who wrote to you keep that conversation/),
      expect.stringMatching(/^The admins' record of your reported or hidden listings stays/),
      expect.stringMatching(/^The other side of a booking keeps it/),
      expect.stringMatching(/^Your replies stay/),
    ]);

    expect(await leave(host)).toBeUndefined();
    await removeFiles();
    await backend.ownerQuery(`update private.discarded_folders set discarded_at = '2020-01-01'`);
    await backend.runJob('private.prune_discarded_folders');

    expect(await served()).toEqual([false, false, true]);
    expect(await tablesHolding(host.id)).toEqual([]);
    expect(await tablesHolding('Words of a visitor')).toEqual([]);
    expect(await cancellations(stranger)).toMatchObject([
      { body: expect.stringContaining('account is closed') },
    ]);
    expect((await call(stranger, 'export_my_data')).records).toMatchObject({
      enquiries: [{ recipient_id: null, recipient_name: null }],
      enquiry_replies: [{ message: 'Words of the host', author_id: null }],
      bookings: [{ host_id: null, host_name: null, notes: 'Words of the stranger' }],
    });
  });

  test('spares the last admin, even when two leave together', async () => {
    const refusal = expect.stringMatching(/^You are the only admin/);
    expect((await call(admin, 'account_deletion_preview')).obstacle).toEqual(refusal);
    expect(await leave(admin)).toEqual(refusal);

    await makeAdmin(stranger);
    const outcomes = await Promise.all([leave(admin), leave(stranger)]);
    expect(outcomes.sort()).toEqual([refusal, undefined]);
  });
});
