import { isDeepStrictEqual } from 'node:util';
import pg from 'pg';
import { clientSettings } from '../database/server/pool';
import { sessionDefaults } from '../database/session-defaults';
import { loadKeys } from '../keys';
import { startEmbeddedBackend } from '../start';
import {
  checksumOf,
  copyRows,
  copySequences,
  suspensionsIn,
  tablesOf,
  type Database,
  type Table,
} from './tables';

interface MoveOptions {
  dataDir: string;
  databaseUrl: string;
  onProgress: (message: string) => void;
}

async function differing(source: Database, target: Database, tables: Table[]) {
  const names: string[] = [];
  for (const table of tables) {
    const [here, there] = [await checksumOf(source, table), await checksumOf(target, table)];
    if (!isDeepStrictEqual(here, there)) names.push(table.name);
  }
  return names;
}

async function requireSameSchema(source: Database, target: Database) {
  const [here = [], there = []] = await Promise.all(
    [source, target].map(async (database) =>
      (
        await database.query<{ name: string }>('select unnest(public.applied_migrations()) as name')
      ).map(({ name }) => name),
    ),
  );
  const odd = [...here, ...there].filter((name) => !(here.includes(name) && there.includes(name)));
  if (odd.length === 0) return;
  throw new Error(
    `Only one of the two databases has ${odd.join(', ')}. Apply it to the other with: efie db migrate`,
  );
}

/** Gives the number of tables, which are then the same in both. */
async function copy(source: Database, target: Database, { dataDir, onProgress }: MoveOptions) {
  await requireSameSchema(source, target);
  const tables = await tablesOf(source);
  const names = tables.map(({ name }) => name).join();
  await target.query(`lock ${names}`);

  const used = await target.query(
    'select from auth.users union all select from public.enquiries limit 1',
  );
  if (used.length > 0) {
    if ((await differing(source, target, tables)).length === 0) return tables.length;
    throw new Error(
      'That database holds other data, so nothing was moved. Give DATABASE_URL an empty one.',
    );
  }

  const suspensions = await suspensionsIn(target);
  for (const { suspend } of suspensions) await target.query(suspend);
  await target.query(`truncate ${names}`);
  for (const [index, table] of tables.entries()) {
    if (table.pages > 0)
      onProgress(`Copying ${table.name}, table ${index + 1} of ${tables.length}`);
    await copyRows(source, target, table);
  }
  await copySequences(source, target);
  // So that nobody is logged out.
  await target.query('update embedded.keys set keys = $1', [await loadKeys(dataDir)]);
  for (const { resume } of suspensions) await target.query(resume);

  onProgress('Comparing counts and checksums');
  const wrong = await differing(source, target, tables);
  if (wrong.length > 0)
    throw new Error(`The copy of ${wrong.join(', ')} differs, so nothing was moved.`);
  await target.query(`analyze ${names}`);
  return tables.length;
}

/** Copies a folder's database to a server in one transaction, so an interruption leaves nothing half done. */
export async function moveDatabase(options: MoveOptions) {
  const { dataDir, databaseUrl, onProgress } = options;
  // Neither backend is served, so the origin is never contacted.
  const common = { dataDir, onProgress, siteUrl: 'http://localhost' };
  await (await startEmbeddedBackend({ ...common, databaseUrl })).close();
  const source = await startEmbeddedBackend(common);
  const client = new pg.Client(clientSettings(databaseUrl)).on('error', () => undefined);
  const target: Database = {
    query: async <Row>(sql: string, values?: unknown[]) =>
      (await client.query(sql, values)).rows as Row[],
  };

  try {
    await client.connect();
    await client.query(`${sessionDefaults} begin`);
    const count = await copy(source.database, target, options);
    await client.query('commit');
    return count;
  } finally {
    await Promise.all([client.end(), source.close()]);
  }
}
