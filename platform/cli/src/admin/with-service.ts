import type { AskAsVisitor } from '@efie/server';
import type { EmbeddedBackendOptions } from '@efie/supabase/embedded';
import { DataFolderInUseError } from '@efie/supabase/lock';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { stampFolder } from '../data-version';
import { OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import { claimDataFolder } from '../start/claim-data-folder';
import { supabaseIn } from '../start/join-supabase';
import { readRunningSite } from '../start/running-site';

/** Sends a request to the backend as the service role, and gives its answer. */
export type AskService = <Answer>(method: string, path: string, body?: object) => Promise<Answer>;

type Send = (request: Request) => Promise<Response>;

interface Keys {
  secretKey: string;
  publishableKey: string;
}

export interface Service {
  ask: AskService;
  askAsVisitor: AskAsVisitor;
  /** As the service role, for what is not JSON. */
  send: (
    path: string,
    request: RequestInit & { headers?: Record<string, string> },
  ) => Promise<Response>;
}

type Work = (service: Service) => Promise<void>;

function asking(origin: string, { secretKey, publishableKey }: Keys, send: Send): Service {
  async function read<Answer>(path: string, request: RequestInit) {
    const response = await send(new Request(origin + path, request));
    const answer = (await response.json()) as Answer & { message?: string };
    if (response.ok) return answer;
    throw new OperatorError(answer.message ?? `The backend answered ${response.status}.`);
  }
  const headers = {
    apikey: secretKey,
    authorization: `Bearer ${secretKey}`,
    'content-type': 'application/json',
  };
  return {
    send: (path, request) =>
      send(new Request(origin + path, { ...request, headers: { ...headers, ...request.headers } })),
    ask: (method, path, body) => read(path, { method, headers, body: JSON.stringify(body) }),
    askAsVisitor: (name, values) =>
      read(`/rest/v1/rpc/${name}?${new URLSearchParams(values)}`, {
        headers: { apikey: publishableKey },
      }),
  };
}

export async function throughRunningSite(dataFolder: string) {
  const site = await readRunningSite(dataFolder);
  if (!site) throw new OperatorError('The site is starting or stopping. Try again in a moment.');
  return asking(site.supabaseUrl, site, overNetwork);
}

async function inThisProcess(options: Omit<EmbeddedBackendOptions, 'siteUrl'>, work: Work) {
  const { startEmbeddedBackend } = await import('@efie/supabase/embedded');
  // It answers in this process, so the origin is never contacted.
  const siteUrl = 'http://localhost';
  const backend = await startEmbeddedBackend({ ...options, siteUrl });
  const service = asking(siteUrl, backend, (request) => backend.fetch(request));
  await work(service).finally(() => backend.close());
}

const overNetwork: Send = (request) =>
  fetch(request, { redirect: 'error' }).catch(() => {
    throw new OperatorError(`${new URL(request.url).origin} does not answer.`);
  });

/** One process at a time can open a data folder's database, so a site that is running is asked instead. */
export async function withService(settings: Settings, work: Work, { migrateOnStart = true } = {}) {
  const { EFIE_DATA_DIR: dataFolder, DATABASE_URL: databaseUrl } = settings;
  const dataDir = join(dataFolder, 'backend');
  const supabase = supabaseIn(settings);
  if (supabase) return work(asking(supabase.url, supabase, overNetwork));
  // Servers may be using this database, so it changes only when that is asked for.
  if (databaseUrl) return inThisProcess({ dataDir, databaseUrl, migrateOnStart: false }, work);

  if (!existsSync(dataDir)) {
    throw new OperatorError(`There is no site in ${dataFolder}. Start it, or set EFIE_DATA_DIR.`);
  }

  const release = await claimDataFolder(dataFolder).catch((error: unknown) => {
    if (!(error instanceof DataFolderInUseError)) throw error;
  });
  if (!release) return work(await throughRunningSite(dataFolder));

  const stampAndWork: Work = async (service) => {
    if (migrateOnStart) await stampFolder(dataFolder);
    return work(service);
  };
  await inThisProcess({ dataDir, migrateOnStart }, stampAndWork).finally(release);
}
