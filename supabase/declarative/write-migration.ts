// `npm run db:diff -- <team>_<what>` writes what the schema files declare and no migration has made.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { findChanges } from './find-changes';
import { readSqlFiles } from './sql-files';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { project: { type: 'string', default: fileURLToPath(new URL('..', import.meta.url)) } },
});
const [name] = positionals;
const folder = join(values.project, 'migrations');
const migrations = await readSqlFiles(folder);
const schemas = await readSqlFiles(join(values.project, 'schemas'));

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const team = name && /^([a-z0-9-]+)_[\w-]+$/.exec(name)?.[1];
if (name !== undefined && !schemas.some((file) => file.name.startsWith(`${team}/`))) {
  fail('Name the migration <team>_<what>, after a folder of supabase/schemas.');
}

const { statements, losses } = await findChanges(migrations, schemas).catch((error: Error) =>
  fail(error.message),
);
const sql = `${statements.join('\n\n')}\n`;

if (statements.length === 0) console.log('The migrations build what the schema files declare.');
else if (name === undefined)
  fail(`${sql}\nNo migration has this. Name one: npm run db:diff -- <team>_<what>`);
else {
  const now = Number(new Date().toISOString().replace(/\D/g, '').slice(0, 14));
  const last = Number.parseInt(migrations.at(-1)?.name ?? '0');
  const file = join(folder, `${Math.max(now, last + 1)}_${name}.sql`);
  await writeFile(file, sql);
  console.log(`Wrote ${file}`);
  for (const loss of losses) console.warn(`This loses data, so check it: ${loss}`);
}
