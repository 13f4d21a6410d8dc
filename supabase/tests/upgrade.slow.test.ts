import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { projectMigrationsDir } from '../embedded/database/migrations';
import { startPrivateBackend, uniqueEmail } from '../testing';
import { request } from './booking-fixtures';
import { listingPage, publish, titlesFound } from './fixtures';

const isOfFormatOne = (file) => !file.endsWith('.sql') || basename(file) < '20261226';
const password = 'six-ok';
const scam = { title: 'Too good to be true', reference: 'A-1', price: 1_000_000 };

let backend, visitor, lister, seeker, home, hidden, before, after;

const call = async ({ client }, name, values = {}) =>
  (await client.rpc(name, values).throwOnError()).data;

async function migrate(folder) {
  const response = await fetch(`${backend.url}/_database/migrate`, {
    method: 'POST',
    headers: { apikey: backend.secretKey },
    body: JSON.stringify({ folder }),
  });
  expect(await response.json()).toEqual({ applied: expect.any(Array), pending: [] });
}

async function member(role) {
  const [email, client] = [uniqueEmail(), backend.anonymousClient()];
  const id = await backend.createConfirmedUser({ email, password, metadata: { role } });
  await client.auth.signInWithPassword({ email, password });
  return { id, email, client };
}

/** Leaves out the tables that hold nothing of users: an index, and what migrations declare. */
async function everyRow() {
  const tables = await backend.ownerQuery(`
    select format('%I.%I', schemaname, tablename) as name
    from pg_tables
    where schemaname in ('public', 'private', 'auth', 'storage')
      and tablename not in ('search_entries', 'personal_data', 'property_types', 'buckets', 'spatial_ref_sys')
  `);
  const rows = {};
  for (const { name } of tables) rows[name] = await backend.ownerQuery(`table ${name}`);
  return rows;
}

async function useFormatOne() {
  [lister, seeker] = [await member('landlord'), await member('user')];
  const [suspended, admin] = [await member('landlord'), await member('user')];
  await backend.ownerQuery('select grant_admin($1)', [admin.email]);

  const [{ id: region_id }] = await backend.ownerQuery(
    `select id from places where name = 'Eastern'`,
  );
  await call(admin, 'save_place', { fields: { kind: 'city', name: 'Kof Town', region_id } });

  const rent = { listing_type: 'For Rent', price_period: 'month', price: 250_000 };
  const fees = { advance_months: 12, commission: 300_000, deposit: 250_000 };
  home = await publish(lister, { title: 'A home', location: 'East Legon Hills', ...rent, ...fees });
  const path = `${lister.id}/${home.id}/a.webp`;
  const files = lister.client.storage.from('listing-photos');
  await files.upload(path, Uint8Array.of(1), { contentType: 'image/webp' });
  const photo = { property_id: home.id, card_path: path, full_path: path, sort_order: 0 };
  await lister.client.from('property_photos').insert(photo).throwOnError();

  await request(seeker, { property_id: home.id }).throwOnError();
  const words = { name: 'Ama', email: seeker.email, subject: 'Hi', message: 'Is it free?' };
  await call(seeker, 'send_enquiry', { request_key: randomUUID(), property_id: home.id, ...words });

  hidden = await publish(lister, scam);
  const about = { listing_id: hidden.id, reason: 'scam' };
  await call(seeker, 'send_report', { request_key: randomUUID(), ...about });
  await call(admin, 'moderate_listing', { ...about, decision: 'hide' });

  await publish(suspended, { title: 'Of a suspended lister' });
  const suspension = { account: suspended.id, suspended: true, reason: 'Fraud' };
  await call(admin, 'set_user_suspension', suspension);
}

beforeAll(async () => {
  backend = await startPrivateBackend({ migrated: false });
  visitor = backend.anonymousClient();
  const folder = await mkdtemp(join(tmpdir(), 'efie-format-1-'));
  await cp(projectMigrationsDir, folder, { recursive: true, filter: isOfFormatOne });
  await migrate(folder).finally(() => rm(folder, { recursive: true }));
  await useFormatOne();

  before = await everyRow();
  await migrate(projectMigrationsDir);
  after = await everyRow();
});
afterAll(() => backend.stop());

describe('a database of format 1, once migrated', () => {
  test('has every value that it had', () => {
    for (const [table, rows] of Object.entries(before)) {
      // A place may gain spellings.
      const wanted = rows.map((row) =>
        row.spellings ? { ...row, spellings: expect.arrayContaining(row.spellings) } : row,
      );
      const kept = expect.arrayContaining(wanted.map((row) => expect.objectContaining(row)));
      expect({ [table]: after[table] }).toEqual({ [table]: kept });
    }
  });

  test('has the new places beside the admin’s own, and files listings under them', async () => {
    const labels = (await call({ client: visitor }, 'place_list')).map(({ label }) => label);
    expect(labels.filter((label) => /^(Kof|Adweso)/.test(label))).toEqual([
      'Kof Town',
      'Adweso, Kof Town',
    ]);
    expect(await titlesFound({ location: 'east-legon-hills' }, visitor)).toEqual(['A home']);
    expect(
      await backend.ownerQuery('select from private.photo_hashes where hashes is null'),
    ).toHaveLength(1);
  });

  test('keeps its logins, and passwords that are too short for a new account', async () => {
    expect((await seeker.client.from('bookings').select().throwOnError()).data).toHaveLength(1);
    const { auth } = backend.anonymousClient();
    expect((await auth.signInWithPassword({ email: seeker.email, password })).error).toBeNull();
  });

  test('shows a public listing with its picture, and none of a suspended lister', async () => {
    expect(await titlesFound({}, visitor)).toEqual(['A home']);
    const files = [`listing-photos/${lister.id}/${home.id}/a.webp`];
    const visible = await call({ client: visitor }, 'visible_files', { files });
    expect(Object.keys(visible)).toEqual(files);
  });

  test('leaves a fee that was stored as an amount alone when the rent changes', async () => {
    const change = lister.client.from('properties').update({ price: 200_000 }).eq('id', home.id);
    expect((await change.select('commission').single()).data).toEqual({ commission: 300_000 });
  });

  test('holds an earlier hide and its report against the listing coming back', async () => {
    await lister.client.from('properties').delete().eq('id', hidden.id).throwOnError();
    const { id } = await publish(lister, scam);
    expect((await listingPage(id, visitor)).found).toBe(false);
    const reports = await backend.ownerQuery('select property_id::integer from reports');
    expect(reports).toEqual([{ property_id: id }]);
  });
});
