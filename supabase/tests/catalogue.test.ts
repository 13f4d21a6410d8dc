import { ownerQuery, startPrivateBackend } from '../testing';
import {
  definersWithoutPinnedPath,
  functionsCallableBy,
  tablesWithoutRowSecurity,
  viewsRunningAsOwner,
} from '../testing/catalogue-checks';
import { functionsOpenTo } from './access/list';

const visitorFunctions = functionsOpenTo('visitors');

describe('the migrated schema', () => {
  test('has row-level security on every exposed table', async () => {
    expect(await tablesWithoutRowSecurity(ownerQuery)).toEqual([]);
  });

  test('runs every exposed view with the rights of its reader', async () => {
    expect(await viewsRunningAsOwner(ownerQuery)).toEqual([]);
  });

  test('pins the search path of every definer function', async () => {
    expect(await definersWithoutPinnedPath(ownerQuery)).toEqual([]);
  });

  test('lets the service role call the functions listed for it', async () => {
    expect(await functionsCallableBy(ownerQuery, 'service_role')).toEqual(
      expect.arrayContaining(functionsOpenTo('service')),
    );
  });

  test('opens no later object to an API role unasked', async () => {
    const defaults = 'select defaclacl::text from pg_default_acl where defaclacl::text ~ $1';
    expect(await ownerQuery(defaults, ['anon|authenticated|service_role'])).toEqual([]);
  });

  test('lets visitors call exactly the functions listed for them', async () => {
    expect(new Set(await functionsCallableBy(ownerQuery, 'anon'))).toEqual(
      new Set(visitorFunctions),
    );
  });

  test('lets signed-in users call only the functions listed for them or for visitors', async () => {
    expect(new Set(await functionsCallableBy(ownerQuery, 'authenticated'))).toEqual(
      new Set([...visitorFunctions, ...functionsOpenTo('members')]),
    );
  });
});

describe('the checks catch', () => {
  let planted;

  beforeAll(async () => {
    planted = await startPrivateBackend({
      migrated: false,
      fixture: `
        create table open_table (id int);
        create materialized view open_snapshot as select 1 as id;
        create table guarded_table (id int);
        alter table guarded_table enable row level security;

        create view owner_view as select 1 as id;
        create view switched_off_view with (security_invoker = false) as select 1 as id;
        create view reader_view with (security_invoker) as select 1 as id;

        create schema private;
        create function private.unpinned() returns int security definer return 1;
        create function private.pinned() returns int security definer set search_path = '' return 1;

        create function granted_by_default() returns int return 1;
        create function granted_to_public() returns int return 1;
        revoke all on function granted_to_public from anon, authenticated;
        create function for_members() returns int return 1;
        revoke all on function for_members from public;
        grant execute on function for_members to authenticated;
      `,
    });
  });
  afterAll(() => planted.stop());

  test('a table without row-level security', async () => {
    expect(await tablesWithoutRowSecurity(planted.ownerQuery)).toEqual([
      'open_snapshot',
      'open_table',
    ]);
  });

  test('a view that runs as its owner', async () => {
    expect(await viewsRunningAsOwner(planted.ownerQuery)).toEqual([
      'owner_view',
      'switched_off_view',
    ]);
  });

  test('a definer function without a pinned path', async () => {
    expect(await definersWithoutPinnedPath(planted.ownerQuery)).toEqual(['private.unpinned']);
  });

  test('a function left open to visitors or to signed-in users', async () => {
    const openToAll = ['granted_by_default', 'granted_to_public'];
    expect(await functionsCallableBy(planted.ownerQuery, 'anon')).toEqual(openToAll);
    expect(await functionsCallableBy(planted.ownerQuery, 'authenticated')).toEqual([
      'for_members',
      ...openToAll,
    ]);
  });
});
