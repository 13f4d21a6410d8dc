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

async function apply(owner: OwnerDatabase, folder: string, { file, version, name }: Migration) {
  const script = await readFile(join(folder, file), 'utf8');
  try {
    await owner.execute(`${script}
      ;
      insert into supabase_migrations.schema_migrations (version, name)
      values ('${version}', '${name}');
    `);
  } catch (cause) {
    const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, ' ');
    throw new Error(`Migration ${file} failed and changed nothing: ${reason}`, { cause });
  }
}

/** Applies each file that is not in the Supabase CLI's history table, however old its timestamp. */
export async function applyMigrations(
  owner: OwnerDatabase,
  folder: string,
  onProgress?: (message: string) => void,
) {
  const history = await owner.query<{ version: string }>(
    'select version from supabase_migrations.schema_migrations',
  );
  const applied = new Set(history.map(({ version }) => version));
  for (const migration of await listMigrations(folder)) {
    if (applied.has(migration.version)) continue;
    onProgress?.(`Applying ${migration.file}`);
    await apply(owner, folder, migration);
  }
}
