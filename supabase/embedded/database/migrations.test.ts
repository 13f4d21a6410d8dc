import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { applyMigrations } from './migrations';

const emptyDatabase = { query: async () => [], execute: async () => {} };

test.each([
  [['notes.sql'], 'Migration notes.sql is not named <timestamp>_<name>.sql.'],
  [['1_a.sql', '1_b.sql'], 'Migrations 1_a.sql and 1_b.sql have the same timestamp.'],
])('%j is refused rather than skipped', async (files, message) => {
  const folder = await mkdtemp(join(tmpdir(), 'efie-migrations-'));
  for (const file of files) await writeFile(join(folder, file), 'select 1');
  await expect(applyMigrations(emptyDatabase, folder)).rejects.toThrow(message);
  await rm(folder, { recursive: true });
});
