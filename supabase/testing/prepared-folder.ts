import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, stat, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { projectMigrationsDir } from '../embedded/database/migrations';
import { spawnBackend } from './backend-process';

const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const cacheDir = fromHere('../../node_modules/.cache/efie/databases');
const unusedLifetime = 60 * 60_000;

/** A folder with no SQL in it. */
export const noMigrationsDir = fromHere('.');

export async function fingerprint(migrationsDir: string) {
  const migrations = (await readdir(migrationsDir)).filter((file) => file.endsWith('.sql')).sort();
  const hash = createHash('sha256').update(migrations.join());
  const inputs = [
    fromHere('../package.json'),
    fromHere('../embedded/lite.ts'),
    fromHere('../embedded/database/bootstrap.ts'),
    ...migrations.map((file) => join(migrationsDir, file)),
  ];
  for (const file of inputs) hash.update(await readFile(file));
  return hash.digest('hex').slice(0, 16);
}

async function forgetUnused() {
  for (const name of await readdir(cacheDir)) {
    const folder = join(cacheDir, name);
    const usedAt = (await stat(folder).catch(() => undefined))?.mtimeMs ?? Date.now();
    if (usedAt < Date.now() - unusedLifetime) await rm(folder, { recursive: true, force: true });
  }
}

async function build(folder: string, migrationsDir: string) {
  await mkdir(cacheDir, { recursive: true });
  const draft = await mkdtemp(join(cacheDir, 'draft-'));
  try {
    // Creating the database is the slow part, and a changed migration need not repeat it.
    if (migrationsDir !== noMigrationsDir) await copyPrepared(noMigrationsDir, draft);
    const backend = spawnBackend({ dataDir: draft, migrationsDir });
    await backend.ready;
    await backend.stop();
    // Another run may have finished the same database first, and then that one serves.
    await rename(join(draft, 'database'), folder).catch((error: unknown) => {
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  await forgetUnused();
}

async function copyPrepared(migrationsDir: string, dataDir: string) {
  const folder = join(cacheDir, await fingerprint(migrationsDir));
  if (!existsSync(folder)) await build(folder, migrationsDir);
  await utimes(folder, new Date(), new Date());
  await cp(folder, join(dataDir, 'database'), { recursive: true });
}

/** Makes a temporary data folder, already migrated, from a cache. The caller removes it. */
export async function preparedDataFolder(migrationsDir = projectMigrationsDir) {
  const dataDir = await mkdtemp(join(tmpdir(), 'efie-test-'));
  try {
    await copyPrepared(migrationsDir, dataDir);
    return dataDir;
  } catch (error) {
    await rm(dataDir, { recursive: true, force: true });
    throw error;
  }
}
