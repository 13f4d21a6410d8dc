import type { MigrationReport } from '@efie/supabase/embedded';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { withService, type AskService } from '../admin/with-service';
import { OperatorError } from '../operator-error';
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

export function migrate({ from, dryRun, json }: MigrateOptions) {
  const settings = readSettings(process.env);
  if (settings.SUPABASE_URL) {
    throw new OperatorError(
      'With SUPABASE_URL, apply migrations with: supabase db push --include-all',
    );
  }
  const folder = from === undefined ? undefined : resolve(from);
  if (folder && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new OperatorError(`--from must be a folder of .sql files, but it is ${folder}.`);
  }

  async function work(ask: AskService) {
    const report = await ask<MigrationReport>('POST', '/_database/migrate', { folder, dryRun });
    for (const line of json ? [JSON.stringify(report)] : describe(report)) console.log(line);
    if (report.failure) throw new OperatorError(report.failure);
  }
  return withService(settings, work, { migrateOnStart: false });
}
