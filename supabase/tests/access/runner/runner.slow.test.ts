import { everyone, ids, members, otherLandlords, self } from '../callers';
import { bucket, call, table, view } from '../entries';
import { ownerWrites } from '../patterns';
import { draft, othersListing } from '../world';
import { gapsIn } from './coverage';
import { faultsOf } from './run';
import { openStage } from './stage';

let stage;
beforeAll(async () => {
  stage = await openStage(`
    create table notes (id int primary key, author uuid, words text check (words <> ''), seal text);
    alter table notes enable row level security;
    grant select, insert, update (words), delete on notes to authenticated;
    create policy reading on notes for select using (true);
    create policy forgets_suspension on notes for delete using (author = auth.uid());
    create policy adding on notes for insert with check (author = auth.uid() and private.is_active());
    create policy any_member on notes for update using (private.is_active());

    create view note_counts with (security_invoker) as select author, count(*) from notes group by 1;
    grant select on note_counts to authenticated;

    create function titles() returns text[] security definer
      return array(select title from properties);
    create function wipe_notes() returns void security definer
      begin atomic delete from notes where private.is_admin(); end;
    create function divide(divisor int) returns int return 1 / divisor;
    create function twice(value int) returns int return 1;
    create function twice(value text) returns int return 1;
    grant execute on function titles, wipe_notes, divide to authenticated;

    grant all on notes, note_counts to service_role;

    insert into storage.buckets (id, name) values ('papers', 'papers');
    create policy any_folder on storage.objects to authenticated
      using (bucket_id = 'papers' and private.is_lister())`);
});
afterAll(() => stage.stop());

const note = { id: 1, author: ids.owner, words: 'First' };
const notes = { row: note, change: { words: 'Second' }, select: members, ...ownerWrites };
const faults = (entry) => faultsOf(entry, stage);

test('a hole is named by object, operation and caller', async () => {
  expect(await faults(table('notes', notes))).toEqual([
    'table notes: update as user: expected refused, but it was allowed',
    ...otherLandlords.map(
      (who) => `table notes: update as ${who}: expected refused, but it was allowed`,
    ),
    'table notes: update as admin: expected refused, but it was allowed',
    expect.stringMatching(/^table notes: update as suspended: .* not told that they are suspended/),
    'table notes: delete as suspended: expected refused, but it was allowed',
    expect.stringMatching(/^table notes: insert as suspended: .* not told that they are suspended/),
  ]);
});

test('a delete that touches no row is refused, as is a read without a grant', async () => {
  expect(await faults(table('notes', { ...notes, select: everyone, delete: ['admin'] }))).toEqual(
    expect.arrayContaining([
      'table notes: select as anonymous: expected allowed, but it was refused (42501 permission denied for table notes)',
      'table notes: delete as admin: expected allowed, but it was refused (no error, and not the stated effect)',
    ]),
  );
});

test.each([
  ['breaks a constraint', { words: '' }, 'failed for a reason other than access (23514'],
  ['changes nothing', { words: 'First' }, 'the row already holds its change'],
  ['avoids the granted columns', { seal: 'Wax' }, 'none of the granted columns (words)'],
])('an update that %s is no proof of a refusal', async (_, change, complaint) => {
  const found = await faults(table('notes', { ...notes, change, update: [] }));

  expect(found.find((fault) => fault.includes('update as owner'))).toContain(complaint);
});

test('a view is read through its rows, and one that has none proves nothing', async () => {
  const rules = { row: { author: ids.owner }, change: { author: ids.user } };
  const filled = { ...rules, given: { notes: note }, select: members };

  expect(await faults(view('note_counts', filled))).toEqual([]);
  expect(await faults(view('note_counts', rules))).toEqual([
    expect.stringContaining('select as service: expected allowed, but it was refused'),
  ]);
});

test('a call that breaks is no proof of a refusal', async () => {
  const entry = call('divide', { openTo: 'members', args: { divisor: 0 }, reveals: '1' });

  expect(await faults(entry)).toContain(
    'function divide: call as user: expected refused, but it failed for a reason other than access (22012 division by zero)',
  );
});

test('a secret in an answer is noticed without being asked for', async () => {
  const entry = call('titles', {
    openTo: 'members',
    reveals: othersListing.title,
    allowed: members,
  });

  expect(await faults(entry)).toEqual([
    `function titles: call as user: expected allowed, and it gave away "${draft.title}"`,
    ...otherLandlords.map(
      (who) =>
        `function titles: call as ${who}: expected allowed, and it gave away "${draft.title}"`,
    ),
  ]);
});

test("a call that also removes another's rows is noticed", async () => {
  const entry = call('wipe_notes', {
    openTo: 'members',
    given: { notes: [note, { id: 2, author: ids.admin }] },
    removes: ['notes', { author: self }],
    allowed: ['admin'],
  });

  expect(await faults(entry)).toEqual([
    'function wipe_notes: call as admin: expected allowed, but it made an unstated change to notes',
  ]);
});

test("a write that only admins may make, and that leaves nothing in the admins' log, is noticed", async () => {
  const rules = { openTo: 'members', given: { notes: note }, removes: ['notes', {}] };

  expect(await faults(call('wipe_notes', { ...rules, allowed: ['admin'] }))).toEqual([
    expect.stringContaining('call as admin: expected allowed, but it was not logged'),
  ]);
});

test("a bucket that ignores whose folder it is fails every operation on another's file", async () => {
  const rules = { download: ['owner'], select: ['owner'], ...ownerWrites };
  const found = await faults(bucket('papers', rules));

  expect(found.filter((fault) => fault.includes('as landlord'))).toEqual(
    ['download', 'select', 'insert', 'insert into their own folder', 'update', 'delete'].map(
      (operation) =>
        `bucket papers: ${operation} as landlord: expected refused, but it was allowed`,
    ),
  );
  expect(found.filter((fault) => fault.includes('as user'))).toEqual([]);
});

test('whatever is exposed without a telling entry is a gap', async () => {
  expect(
    await gapsIn([call('titles', { openTo: 'members', reveals: othersListing.title })], stage),
  ).toEqual(
    expect.arrayContaining([
      ...['table notes', 'view note_counts', 'bucket papers', 'function divide'].map(
        (object) => `${object} has no entry in supabase/tests/access/features`,
      ),
      'function titles needs an entry that somebody is allowed',
      'function twice is overloaded: give each its own name',
    ]),
  );
});
