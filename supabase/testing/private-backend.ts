import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnBackend } from './backend-process';
import { connectTo } from './connect';
import { noMigrationsDir, preparedDataFolder } from './prepared-folder';
import { preparedDatabase, testServerUrl } from './server-database';

interface PrivateBackendOptions {
  /** SQL to run once the backend is up. */
  fixture?: string;
  /** False gives a Supabase project as it is before its first migration. */
  migrated?: boolean;
  mockGoogleUrl?: string;
}

/** A backend for one test file, free to change as it likes. Stop it in `afterAll`. */
export async function startPrivateBackend({
  fixture,
  migrated = true,
  mockGoogleUrl,
}: PrivateBackendOptions = {}) {
  const migrationsDir = migrated ? undefined : noMigrationsDir;
  const database = testServerUrl ? await preparedDatabase(testServerUrl, migrationsDir) : undefined;
  const dataDir = await (database
    ? mkdtemp(join(tmpdir(), 'efie-test-'))
    : preparedDataFolder(migrationsDir));
  const backendProcess = spawnBackend({
    dataDir,
    databaseUrl: database?.url,
    migrationsDir,
    mockGoogleUrl,
  });

  async function stop() {
    await backendProcess.kill();
    await database?.drop();
    await rm(dataDir, { recursive: true, force: true });
  }

  try {
    const backend = connectTo(await backendProcess.ready);
    if (fixture) await backend.ownerExecute(fixture);
    return { ...backend, dataDir, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
