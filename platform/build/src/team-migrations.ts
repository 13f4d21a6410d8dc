import { teamOf } from '@efie/contract/core';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './app';

/** The SQL of each `<timestamp>_<team>_<what>.sql` of the app's team, by that name without `.sql`. */
export function teamMigrations(app: App): Record<string, string> {
  const folder = join(app.folder, '../supabase/migrations');
  const files = existsSync(folder) ? readdirSync(folder).sort() : [];
  return Object.fromEntries(
    files
      .filter((file) => file.endsWith('.sql') && file.split('_')[1] === teamOf(app.name))
      .map((file) => [file.slice(0, -'.sql'.length), readFileSync(join(folder, file), 'utf8')]),
  );
}
