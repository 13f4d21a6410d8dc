import { startEmbeddedBackend } from '@efie/supabase/embedded';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { startPostgres } from '../slow/support/postgres/start-postgres';
import { checkout, runEfie } from '../support/run-efie';
import { note } from './result';

const cache = join(checkout, 'node_modules/.cache/efie-bench');
const script = await readFile(new URL('search/grow-catalogue.sql', import.meta.url), 'utf8');

async function schemaHash() {
  const folder = join(checkout, 'supabase/migrations');
  const hash = createHash('sha256').update(script);
  for (const file of (await readdir(folder)).sort())
    hash.update(await readFile(join(folder, file)));
  return hash.digest('hex').slice(0, 12);
}

/** Adds listings to a stopped site with the samples, until this many are on the market. */
export async function grow(dataFolder: string, listings: number, databaseUrl?: string) {
  const backend = await startEmbeddedBackend({
    dataDir: join(dataFolder, 'backend'),
    databaseUrl,
    siteUrl: 'http://localhost',
  });
  try {
    await backend.database.execute(`
      create temporary table wanted on commit drop as select ${listings} as listings;
      ${script}
    `);
    // As the backend does by itself after writes through its API.
    await backend.database.query('vacuum analyze');
  } finally {
    await backend.close();
  }
}

/** Makes a data folder once, and keeps it until a migration changes. */
async function cached(name: string, make: (folder: string) => Promise<unknown>) {
  const hash = await schemaHash();
  const folder = join(cache, hash, name);
  if (existsSync(folder)) return folder;

  note(`Making the data folder "${name}"`);
  if (!existsSync(join(cache, hash))) await rm(cache, { recursive: true, force: true });
  const unfinished = `${folder}-unfinished`;
  await rm(unfinished, { recursive: true, force: true });
  await make(unfinished);
  await rename(unfinished, folder);
  return folder;
}

/** As a first start leaves it. */
export const sampleFolder = () =>
  cached('samples', (dataFolder) => {
    const site = runEfie({ dataFolder });
    return site.ready().finally(() => site.stop());
  });

/** A copy of a smaller data folder, grown until this many listings are on the market. */
export const folderWith = (listings: number, smallerFolder: string) =>
  cached(`${listings}-listings`, async (folder) => {
    await cp(smallerFolder, folder, { recursive: true });
    await grow(folder, listings);
  });

/** Runs some work beside a PostgreSQL server that holds the samples, with the cache that 8 GB of memory would be given. */
export async function withSamplePostgres<Outcome>(
  scratchFolder: string,
  work: (dataFolder: string, settings: { DATABASE_URL: string }) => Promise<Outcome>,
) {
  const postgres = await startPostgres({ shared_buffers: '2GB' });
  try {
    const dataFolder = await mkdtemp(join(scratchFolder, 'postgres-'));
    const settings = { DATABASE_URL: postgres.url };
    const site = runEfie({ dataFolder, settings, command: ['start', '--sample'] });
    await site.ready().finally(() => site.stop());
    return await work(dataFolder, settings);
  } finally {
    await postgres.remove();
  }
}
