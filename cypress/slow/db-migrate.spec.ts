import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '../support';
import { siteClient } from '../support/site-client';
import { test } from './support/test';

test("a team's migrations reach a running site and a stopped one", async ({ efie, scratch }) => {
  const folder = join(scratch, 'migrations');
  const add = (file: string, sql: string) => writeFile(join(folder, file), sql);
  async function migrate(...options: string[]) {
    const run = efie({ command: ['db', 'migrate', '--from', folder, ...options] });
    return [await run.exited, run.output().trim()];
  }
  async function firstAmenity(url: string) {
    const client = await siteClient(url).supabase();
    return (await client.from('amenities').select().limit(1).single()).data;
  }

  expect(await migrate()).toEqual([1, expect.stringContaining('--from must be a folder')]);
  await mkdir(folder);
  const first = efie();
  const url = await first.ready();
  expect(await firstAmenity(url)).not.toHaveProperty('weight');

  await add('1_weight.sql', 'alter table amenities add weight int default 1');
  await add('2_colour.sql', "alter table amenities add colour text default 'red'; select 1 / 0");
  expect(await migrate()).toEqual([
    1,
    'Applied      1_weight.sql\nNot applied  2_colour.sql\n' +
      'efie: Migration 2_colour.sql failed and changed nothing: division by zero',
  ]);
  expect(await firstAmenity(url)).toMatchObject({ weight: 1 });
  expect(await firstAmenity(url)).not.toHaveProperty('colour');

  await first.stop();
  await add('2_colour.sql', "alter table amenities add colour text default 'gold'");
  expect(await migrate('--json')).toEqual([0, '{"applied":["2_colour.sql"],"pending":[]}']);

  // This checkout has neither file.
  expect(await firstAmenity(await efie().ready())).toMatchObject({ weight: 1, colour: 'gold' });
  expect(await migrate()).toEqual([0, 'There are no new migrations.']);
});
