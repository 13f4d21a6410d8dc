import { startPrivateBackend } from '../testing/private-backend';
import { generateTypes } from './generate';

let types;

beforeAll(async () => {
  const backend = await startPrivateBackend({
    migrated: false,
    fixture: `
      create type tenure as enum ('freehold', 'leasehold');
      create domain cedis as numeric;
      create table towns (id int primary key generated always as identity, name text not null);
      create table plots (town_id int not null references towns, price cedis, tenures tenure[] not null default '{}');
      create view town_names as select name from towns;
      create function find_plots(town text, most int default 5) returns setof plots language sql as 'table plots';
      create function totals() returns table (town text, plots bigint) language sql as $$ select '', 1::bigint $$;
      create schema private;
      create table private.secrets (id int);
    `,
  });
  types = (await generateTypes(backend.ownerQuery).finally(backend.stop)).replace(/\s+/g, ' ');
});

test.each([
  ['an enum', "tenure: 'freehold' | 'leasehold';"],
  ['a generated column', 'Insert: { id?: never; name: string; };'],
  [
    'a domain, an array and a default',
    "Insert: { price?: number | null; tenures?: Database['public']['Enums']['tenure'][]; town_id: number; };",
  ],
  ['a foreign key', "columns: ['town_id']; isOneToOne: false; referencedRelation: 'towns';"],
  ['a view', 'town_names: { Row: { name: string | null; };'],
  [
    'a function with a default',
    "Args: { most?: number; town: string; }; Returns: Database['public']['Tables']['plots']['Row'][];",
  ],
  ['a table function', 'totals: { Args: never; Returns: { plots: number; town: string; }[]; };'],
])('describes %s', (_, expected) => {
  expect(types).toContain(expected);
});

test('leaves out what is not in the public schema', () => {
  expect(types).not.toContain('secrets');
});
