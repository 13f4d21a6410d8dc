import { isDeepStrictEqual } from 'node:util';
import pg from 'pg';
import { clientSettings } from '../database/server/pool';
import { sessionDefaults } from '../database/session-defaults';
import { startEmbeddedBackend } from '../start';
import type { Destination, Move } from './destination';
import { checksumOf, copyRows, copySequences, tablesOf, type Database, type Table } from './tables';

async function differing(source: Database, target: Database, tables: Table[]) {
  const names: string[] = [];
  for (const table of tables) {
    const [here, there] = [await checksumOf(source, table), await checksumOf(target, table)];
    if (!isDeepStrictEqual(here, there)) names.push(table.name);
  }
  return names;
}

async function migrationsOf(database: Database) {
  const found = await database.query(`select from pg_proc where proname = 'applied_migrations'`);
  if (found.length === 0) return [];
  const rows = await database.query<{ name: string }>(
    'select unnest(public.applied_migrations()) as name',
  );
  return rows.map(({ name }) => name);
}

async function requireSameSchema({ source, target }: Move, { migrateWith }: Destination) {
  const [here, there] = [await migrationsOf(source), await migrationsOf(target)];
  const lacking = here.filter((name) => !there.includes(name));
  if (lacking.length > 0) {
    throw new Error(
      `That database lacks ${lacking.length} of this site's migrations, from ${lacking[0]}. Run: ${migrateWith}`,
    );
  }
  const extra = there.filter((name) => !here.includes(name));
  if (extra.length > 0)
    throw new Error(`This site lacks ${extra.join(', ')}. Run: efie db migrate`);
}

/** Before anything is changed, because the migrations would change the rights on those tables too. */
async function refuseOtherTables(target: Database, own: Table[]) {
  const isOther = ({ name }: Table) =>
    /^(public|private)\./.test(name) && !own.some((table) => table.name === name);
  const other = (await tablesOf(target)).find(isOther);
  if (other)
    throw new Error(`That database holds other data, in ${other.name}, so nothing was moved.`);
}

/** Whether the target is unused. One that holds this very site is no error. */
async function needsRows({ source, target }: Move, tables: Table[]) {
  const used = await target.query(
    'select from auth.users union all select from public.enquiries limit 1',
  );
  if (used.length === 0) return true;
  if ((await differing(source, target, tables)).length === 0) return false;
  throw new Error('That database holds other data, so nothing was moved. Give it an empty one.');
}

async function copyTables(move: Move, destination: Destination, tables: Table[]) {
  const { source, target, onProgress } = move;
  const suspensions = await destination.suspensions(target);
  for (const { suspend } of suspensions) await target.query(suspend);
  // The migrations have filled some.
  for (const { name } of tables) await target.query(`delete from ${name}`);
  for (const [index, table] of tables.entries()) {
    if (table.pages > 0)
      onProgress(`Copying ${table.name}, table ${index + 1} of ${tables.length}`);
    await copyRows(source, target, table);
  }
  await copySequences(source, target, tables);
  await destination.finish(move);
  for (const { resume } of suspensions) await target.query(resume);

  onProgress('Comparing counts and checksums');
  const wrong = await differing(source, target, tables);
  if (wrong.length > 0)
    throw new Error(`The copy of ${wrong.join(', ')} differs, so nothing was moved.`);
  await target.query(`analyze ${tables.map(({ name }) => name).join()}`);
}

/** Copies a folder's uploads, and then its database in one transaction, so an interruption leaves no site half made. */
export async function moveSite(
  options: Pick<Move, 'dataDir' | 'onProgress'>,
  destination: Destination,
) {
  // It is not served, so the origin is never contacted.
  const backend = await startEmbeddedBackend({ ...options, siteUrl: 'http://localhost' });
  const client = new pg.Client(clientSettings(destination.databaseUrl)).on(
    'error',
    () => undefined,
  );
  const target: Database = {
    query: async <Row>(sql: string, values?: unknown[]) =>
      (await client.query(sql, values)).rows as Row[],
  };
  const move = { ...options, source: backend.database, target };

  try {
    await client.connect();
    await client.query(`${sessionDefaults} set statement_timeout = 0`);
    const all = await tablesOf(move.source);
    await refuseOtherTables(target, all);
    await destination.prepare?.(options);
    await requireSameSchema(move, destination);
    const tables = destination.choose?.(all) ?? all;
    await needsRows(move, tables);
    const uploads = await destination.copyUploads(move);

    await client.query(`begin; lock ${tables.map(({ name }) => name).join()}`);
    if (await needsRows(move, tables)) await copyTables(move, destination, tables);
    await client.query('commit');
    return { tables: tables.length, uploads };
  } finally {
    await Promise.all([client.end(), backend.close()]);
  }
}
