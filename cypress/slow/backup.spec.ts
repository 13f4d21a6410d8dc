import { startEmbeddedBackend } from '@efie/supabase/embedded';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from '../support';
import { siteClient } from '../support/site-client';
import { hashFiles } from './support/hash-files';
import { test } from './support/test';

/** Every row of every table, and where each sequence stands. */
async function everyRow(dataFolder: string) {
  const dataDir = join(dataFolder, 'backend');
  const options = { dataDir, siteUrl: 'http://localhost', migrateOnStart: false };
  const { database, close } = await startEmbeddedBackend(options);
  try {
    const tables = await database.query<{ name: string }>(`
      select format('%I.%I', schemaname, tablename) as name
      from pg_tables
      where schemaname not in ('pg_catalog', 'information_schema')
      union select 'pg_sequences'
    `);
    const rows: Record<string, unknown[]> = {};
    for (const { name } of tables) {
      rows[name] = await database.query(`select each_row::text from ${name} each_row order by 1`);
    }
    return rows;
  } finally {
    await close();
  }
}

const outcome = async (run) => [await run.exited, run.output().trim()];

test('a backup brings back every row and file, and the site runs on it', async ({
  efie,
  dataFolder,
  scratch,
  request,
}) => {
  const [archive, restored] = [join(scratch, 'efie.tar.gz'), join(scratch, 'restored')];
  const backUp = () => outcome(efie({ command: ['backup', archive] }));
  const original = efie();
  const before = siteClient(await original.ready());
  const { id, client } = await before.confirmedUser();
  const { session } = (await client.auth.getSession()).data;
  const registry = await before.registry();

  // The hardest case: the latest rows are only in the database's log.
  await original.stop('SIGKILL');
  await writeFile(join(dataFolder, 'ɛfie '.repeat(30)), 'A name too long for a plain tar header');
  expect(await backUp()).toEqual([0, expect.stringContaining('Backed up')]);
  const restore = efie({ dataFolder: restored, command: ['restore', archive] });
  expect(await outcome(restore)).toEqual([0, expect.stringContaining('Restored')]);

  expect(await hashFiles(restored)).toEqual(await hashFiles(dataFolder));
  const rows = await everyRow(dataFolder);
  expect(rows['public.properties'].length).toBeGreaterThan(190);
  expect(JSON.stringify(rows['auth.users'])).toContain(id);
  expect(await everyRow(restored)).toEqual(rows);

  await rm(dataFolder, { recursive: true });
  const after = siteClient(await efie({ dataFolder: restored }).ready());
  const visitor = await after.supabase();
  expect((await visitor.auth.getUser(session.access_token)).data.user.id).toBe(id);
  expect(await after.registry()).toEqual(registry);
  const { data: agent } = await visitor.from('agents').select('image_url').limit(1).single();
  await expect(await request.get(after.url + agent.image_url)).toBeOK();
});

test('a failed upgrade leaves the old version working, and a finished one shuts it out', async ({
  efie,
  dataFolder,
  workspace,
}) => {
  const migration = join(workspace, 'supabase/migrations/29990101000000_marketplace_weight.sql');
  const addWeight = 'alter table amenities add weight int';
  const [stamp, live] = [join(dataFolder, 'efie-version.json'), join(dataFolder, 'releases/_live')];
  const oldStamp = await readFile(stamp, 'utf8');
  // With nothing live, any build that the failed start made live would show.
  await rm(live, { recursive: true });

  await writeFile(migration, `${addWeight}; select 1 / 0`);
  const failed = await outcome(efie({ workspace }));
  expect(failed).toEqual([1, expect.stringContaining('failed and changed nothing')]);
  expect(await readFile(stamp, 'utf8')).toBe(oldStamp);
  await expect(hashFiles(live)).rejects.toThrow('ENOENT');

  // This would fail if the first attempt had left its column behind.
  await writeFile(migration, addWeight);
  const upgraded = efie({ workspace });
  await upgraded.ready();
  await upgraded.stop();

  const files = await hashFiles(dataFolder);
  const refusal = /^efie: The data folder .* is from a newer version of Efie \(it has 2999.*$/;
  expect(await outcome(efie())).toEqual([1, expect.stringMatching(refusal)]);
  expect(await hashFiles(dataFolder)).toEqual(files);
});
