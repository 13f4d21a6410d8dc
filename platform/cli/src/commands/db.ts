import type { MigrationReport } from '@efie/supabase/embedded';
import { statSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { withService, type Service } from '../admin/with-service';
import { openStore } from '../open-store';
import { OperatorError } from '../operator-error';
import { carriedMigrations } from '../release/carried-migrations';
import { named } from '../release/commands';
import { onThisMachine } from '../release/open-releases';
import { readSettings } from '../settings';

export interface MigrateOptions {
  from?: string;
  dryRun?: boolean;
  json?: boolean;
}

function describe({ applied, pending, failure }: MigrationReport) {
  const lines = [
    ...applied.map((file) => `Applied      ${file}`),
    ...pending.map((file) => `Not applied  ${file}`),
  ];
  return lines.length > 0 || failure ? lines : ['There are no new migrations.'];
}

async function migrateFrom(
  folder: string | undefined,
  { dryRun, json }: MigrateOptions,
  sql?: Map<string, string>,
) {
  async function work({ ask }: Service) {
    const report = await ask<MigrationReport>('POST', '/_database/migrate', { folder, dryRun });
    for (const line of json ? [JSON.stringify(report)] : describe(report)) console.log(line);
    if (report.failure) throw new OperatorError(report.failure);
    if (!sql || json) return;
    for (const file of report.pending) console.log(`\n-- ${file}\n${sql.get(file)}`);
  }
  await withService(readSettings(process.env), work, { migrateOnStart: false });
}

async function migrateFor(release: string[], options: MigrateOptions) {
  const name = await named(onThisMachine(process.env), release);
  const sql = await carriedMigrations(openStore(readSettings(process.env)), name);
  const folder = await mkdtemp(join(tmpdir(), 'efie-migrations-'));
  try {
    for (const [file, text] of sql) await writeFile(join(folder, file), text);
    await migrateFrom(folder, options, sql);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** `release` is an app's name and one of its releases. */
export function migrate(release: string[] | undefined, options: MigrateOptions) {
  if (readSettings(process.env).SUPABASE_URL) {
    throw new OperatorError(
      'With SUPABASE_URL, apply migrations with: supabase db push --include-all',
    );
  }
  if (options.from === undefined)
    return release ? migrateFor(release, options) : migrateFrom(undefined, options);

  const folder = resolve(options.from);
  if (release) throw new OperatorError('Give an app or --from, not both.');
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new OperatorError(`--from must be a folder of .sql files, but it is ${folder}.`);
  }
  return migrateFrom(folder, options);
}
