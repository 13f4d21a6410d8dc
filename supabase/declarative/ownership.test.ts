import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { trespasses } from '../testing/ownership';

const root = fileURLToPath(new URL('../..', import.meta.url));
const foldersIn = (parent) =>
  readdirSync(join(root, parent), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
const filesOf = (team, folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((file) => /\.(sql|md|tsx?)$/.test(file) && !/\.test\.|testing/.test(file))
    .map((file) => join(folder, file))
    .map((name) => ({ team, name, text: readFileSync(join(root, name), 'utf8') }));

const project = [
  ...foldersIn('supabase/schemas').flatMap((team) => filesOf(team, `supabase/schemas/${team}`)),
  ...foldersIn('.')
    .filter((folder) => folder.startsWith('mfe-'))
    .flatMap((folder) => filesOf(folder.slice('mfe-'.length), `${folder}/src`)),
  ...['shell', ...foldersIn('platform').map((part) => `platform/${part}`)].flatMap((folder) =>
    filesOf('platform', `${folder}/src`),
  ),
];

test("each team uses only what another's interface.md lists", () => {
  expect(trespasses(project)).toEqual([]);
});

test.each([
  ['a.sql', 'select phone from public.profile_details', '"profile_details"'],
  ['a.sql', 'select private.send_mail(owner, subject, body)', '"send_mail"'],
  ['a.sql', 'select name from public.agents', '"agents"'],
  ['a.sql', 'owner uuid references public.profiles', '"references profiles"'],
  [
    'a.sql',
    'create trigger a\nafter update of title on public.properties',
    '"trigger on properties"',
  ],
  ['a.sql', 'create or replace function private.is_admin()', '"changes is_admin"'],
  ['a.sql', 'alter table private.outbox add column fee bigint', '"changes outbox"'],
  ['a.sql', 'create function public.current_account()', 'defined by account too'],
  ['a.ts', "supabase.from('profile_details').select('phone')", '"profile_details"'],
  ['a.ts', "supabase.from('payments').select('amount, properties(title)')", '"properties"'],
  ['a.ts', "supabase.rpc('profile_settings')", '"profile_settings"'],
  ['a.ts', "keepLive([{ table: 'bookings' }])", '"live updates of bookings"'],
  ['a.ts', "supabase.storage.from('agent-photos')", '"agent-photos"'],
])("mortgage's %s may not hold: %s", (name, text, fault) => {
  expect(trespasses([...project, { team: 'mortgage', name, text }])).toContainEqual(
    expect.stringContaining(fault),
  );
});
