import { DataFolderInUseError } from '@efie/supabase/lock';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stampFolder } from '../data-version';
import { OperatorError } from '../operator-error';
import { claimDataFolder } from '../start/claim-data-folder';
import { readRunningSite } from '../start/running-site';

/** Sends a request to the backend as the service role, and gives its answer. */
export type AskService = <Answer>(method: string, path: string, body: object) => Promise<Answer>;

type Send = (request: Request) => Promise<Response>;

function asService(origin: string, secretKey: string, send: Send): AskService {
  const headers = {
    apikey: secretKey,
    authorization: `Bearer ${secretKey}`,
    'content-type': 'application/json',
  };
  return async <Answer>(method: string, path: string, body: object) => {
    const request = new Request(origin + path, { method, headers, body: JSON.stringify(body) });
    const response = await send(request);
    const answer = (await response.json()) as Answer & { message?: string };
    if (response.ok) return answer;
    throw new OperatorError(answer.message ?? `The backend answered ${response.status}.`);
  };
}

async function throughRunningSite(dataFolder: string) {
  const site = await readRunningSite(dataFolder);
  if (!site) throw new OperatorError('The site is starting or stopping. Try again in a moment.');
  return asService(site.supabaseUrl, site.secretKey, fetch);
}

/** One process at a time can open the database, so a site that is running is asked instead. */
export async function withService(
  dataFolder: string,
  work: (ask: AskService) => Promise<void>,
  { migrateOnStart = true } = {},
) {
  const dataDir = join(dataFolder, 'backend');
  if (!existsSync(dataDir)) {
    throw new OperatorError(`There is no site in ${dataFolder}. Start it, or set EFIE_DATA_DIR.`);
  }

  const release = await claimDataFolder(dataFolder).catch((error: unknown) => {
    if (!(error instanceof DataFolderInUseError)) throw error;
  });
  if (!release) return work(await throughRunningSite(dataFolder));

  try {
    const { startEmbeddedBackend } = await import('@efie/supabase/embedded');
    // It answers in this process, so the origin is never contacted.
    const siteUrl = 'http://localhost';
    const backend = await startEmbeddedBackend({ dataDir, siteUrl, migrateOnStart });
    if (migrateOnStart) stampFolder(dataFolder);
    const ask = asService(siteUrl, backend.secretKey, (request) => backend.fetch(request));
    await work(ask).finally(() => backend.close());
  } finally {
    await release();
  }
}
