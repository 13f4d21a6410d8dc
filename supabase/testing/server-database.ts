import { randomBytes } from 'node:crypto';
import { tmpdir } from 'node:os';
import pg from 'pg';
import { projectMigrationsDir } from '../embedded/database/migrations';
import { spawnBackend } from './backend-process';
import { fingerprint, noMigrationsDir } from './prepared-folder';
import { pushMigrations } from './push-migrations';

/** The PostgreSQL server that `npm run test:postgres` has the tests use in place of PGlite. */
export const testServerUrl = process.env.EFIE_TEST_POSTGRES;

const uniqueName = () => `efie_test_${randomBytes(8).toString('hex')}`;

function addressOf(serverUrl: string, database: string) {
  const url = new URL(serverUrl);
  url.pathname = database;
  return url.href;
}

async function onServer(serverUrl: string, work: (client: pg.Client) => Promise<unknown>) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await work(client).finally(() => client.end());
}

/** A new database, copied from one that began as a new Supabase project and was migrated once. The server's others are left alone. */
export async function preparedDatabase(serverUrl: string, migrationsDir = projectMigrationsDir) {
  const template = `efie_test_template_${await fingerprint(migrationsDir)}`;
  const name = uniqueName();

  await onServer(serverUrl, async (client) => {
    await client.query('select pg_advisory_lock(hashtext($1))', [template]);
    const found = await client.query('select from pg_database where datname = $1', [template]);
    if (found.rowCount === 0) {
      await client.query(`create database ${name}`);
      const databaseUrl = addressOf(serverUrl, name);
      const backend = spawnBackend({
        dataDir: tmpdir(),
        databaseUrl,
        migrationsDir: noMigrationsDir,
      });
      await backend.ready;
      await backend.stop();
      if (migrationsDir !== noMigrationsDir) await pushMigrations(databaseUrl, migrationsDir);
      await client.query(`alter database ${name} rename to ${template}`);
    }
    await client.query(`create database ${name} template ${template} strategy file_copy`);
  });

  return {
    url: addressOf(serverUrl, name),
    drop: () => onServer(serverUrl, (client) => client.query(`drop database ${name} with (force)`)),
  };
}
