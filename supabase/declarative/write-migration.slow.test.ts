import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { diff } from '../testing/run-diff';

test('a change to a schema file becomes a migration, with its declared rows', async () => {
  const project = await mkdtemp(join(tmpdir(), 'efie-diff-'));
  const schema = (column, rows) => `
    create table public.vans (name text primary key, seats integer, ${column});
    insert into public.vans (name, seats) values ${rows};`;
  await mkdir(join(project, 'schemas/moving'), { recursive: true });
  await mkdir(join(project, 'migrations'));
  const first = schema('colour text', "('small', 2), ('old', 2)");
  await writeFile(join(project, 'migrations/1_moving_vans.sql'), first);
  const changed = schema('fee bigint', "('small', 3), ('large', 2)");
  await writeFile(join(project, 'schemas/moving/vans.sql'), changed);

  const misnamed = await diff('--project', project, 'fees');
  const written = await diff('--project', project, 'moving_fees');
  const [, file] = await readdir(join(project, 'migrations'));
  const sql = await readFile(join(project, 'migrations', file), 'utf8');
  await rm(project, { recursive: true });

  expect(misnamed).toEqual({ failed: true, output: expect.stringContaining('<team>_<what>') });
  expect(written.output).toMatch(/loses data.*DROP COLUMN "colour"/);
  expect(file).toMatch(/^\d{14}_moving_fees\.sql$/);
  expect(sql).toContain('ADD COLUMN "fee" bigint');
  expect(sql).toMatch(/delete from vans\swhere \(name::text\) = \('old'\)/);
  expect(sql).toContain("values\n  ('large', '2', NULL);");
  expect(sql).toContain("set (seats, fee) = row('3', NULL)\nwhere (name::text) = ('small')");
});
