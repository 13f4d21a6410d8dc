import { PGlite } from '@electric-sql/pglite';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Pool } from 'pg';
import { extensions } from '../embedded/database/extensions';
import { sessionDefaults } from '../embedded/database/session-defaults';
import { noMigrationsDir, preparedDataFolder } from '../testing/prepared-folder';

/** A throwaway database, as a Supabase project's is before its first migration. */
export async function newProject() {
  const folder = await preparedDataFolder(noMigrationsDir);
  const database = await PGlite.create(join(folder, 'database'), { extensions });
  await database.exec(sessionDefaults);

  // As much of node-postgres as pg-delta uses.
  const client = {
    query: async (sql: string, parameters?: unknown[]) =>
      parameters ? database.query(sql, parameters) : (await database.exec(sql)).at(-1),
    connect: () => Promise.resolve(client),
    release: () => undefined,
  };
  const remove = () => database.close().finally(() => rm(folder, { recursive: true }));
  return { database, pool: client as unknown as Pool, remove };
}
