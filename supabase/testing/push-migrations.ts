import { execFile } from 'node:child_process';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const program = createRequire(import.meta.url).resolve('supabase/dist/supabase.js');

/** Applies a folder's migrations as a hosted project gets them: with Supabase's own `db push`. */
export async function pushMigrations(databaseUrl: string, migrationsDir: string) {
  const home = await mkdtemp(join(tmpdir(), 'efie-push-'));
  // It would otherwise report its use, look for a newer version, and read a developer's own login.
  const env = {
    HOME: home,
    DO_NOT_TRACK: '1',
    SUPABASE_TELEMETRY_DISABLED: '1',
    SUPABASE_NO_UPDATE_NOTIFIER: '1',
  };
  const words = [
    'db',
    'push',
    '--include-all',
    '--yes',
    '--db-url',
    `${databaseUrl}?sslmode=disable`,
  ];
  try {
    await cp(migrationsDir, join(home, 'supabase/migrations'), { recursive: true });
    await promisify(execFile)(process.execPath, [program, ...words], { cwd: home, env });
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}
