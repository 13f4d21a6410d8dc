import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { OwnerDatabase } from './engine';

export const projectMigrationsDir = fileURLToPath(new URL('../../migrations', import.meta.url));

interface Migration {
  file: string;
  version: string;
  name: string;
}

async function listMigrations(folder: string) {
  const migrations = new Map<string, Migration>();
  for (const file of (await readdir(folder)).sort()) {
    if (!file.endsWith('.sql')) continue;
    const [, version, name] = /^(\d+)_([\w-]+)\.sql$/.exec(file) ?? [];
    if (!version || !name)
      throw new Error(`Migration ${file} is not named <timestamp>_<name>.sql.`);
    const twin = migrations.get(version);
    if (twin) throw new Error(`Migrations ${twin.file} and ${file} have the same timestamp.`);
    migrations.set(version, { file, version, name });
  }
  return [...migrations.values()];
}

/**
 * A `commit` in a file would keep the half before a failure. Committing runs a held cursor, and
 * this one fails unless it has been closed, as it is after the file's last statement.
 */
const guard = 'efie_unfinished_migration';

function reasonFor(error: unknown) {
  const message = error instanceof Error ? error.message : String(error);
  return message.includes(guard)
    ? 'each file is already one transaction, so take out its commit or rollback'
    : message.replace(/\s+/g, ' ');
}

export async function applyMigration(owner: OwnerDatabase, folder: string, migration: Migration) {
  const { file, version, name } = migration;
  const script = await readFile(join(folder, file), 'utf8');
  try {
    await owner.execute(`
      declare ${guard} cursor with hold for select current_setting('${guard}');
      ${script}
      ;
      close ${guard};
      insert into supabase_migrations.schema_migrations (version, name)
      values ('${version}', '${name}');
    `);
  } catch (cause) {
    throw new Error(`Migration ${file} failed and changed nothing: ${reasonFor(cause)}`, { cause });
  }
}

/** Each file that is not in the Supabase CLI's history table, however old its timestamp. */
export async function pendingMigrations(owner: OwnerDatabase, folder: string) {
  const history = await owner.query<{ version: string; name: string }>(
    'select version, name from supabase_migrations.schema_migrations',
  );
  const applied = new Map(history.map(({ version, name }) => [version, name]));
  return (await listMigrations(folder)).filter(({ file, version, name }) => {
    const twin = applied.get(version);
    if (twin === undefined || twin === name) return twin === undefined;
    throw new Error(`Migration ${file} has the timestamp of ${version}_${twin}, which is applied.`);
  });
}

export async function applyMigrations(
  owner: OwnerDatabase,
  folder: string,
  onProgress?: (message: string) => void,
) {
  const pending = await pendingMigrations(owner, folder);
  if (pending.length > 0) onProgress?.(`Applying migrations: ${pending.length}`);
  for (const migration of pending) await applyMigration(owner, folder, migration);
}
