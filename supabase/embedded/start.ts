import { join } from 'node:path';
import { createConfirmedUser } from './auth/confirmed-user';
import { endLoginsOf } from './auth/refused-accounts';
import { authService } from './auth/service';
import { authTables } from './auth/tables';
import type { EmbeddedBackend, EmbeddedBackendOptions } from './backend';
import { autoAnalyze } from './database/auto-analyze';
import { bootstrap } from './database/bootstrap';
import type { Engine } from './database/engine';
import { applyMigrations, projectMigrationsDir } from './database/migrations';
import { lockDataFolder } from './folder-lock';
import { createGateway } from './gateway';
import { loadKeys, loadSharedKeys } from './keys';
import { startLite } from './lite';
import { operatorService } from './operator-service';
import { startRealtime } from './realtime/server';
import { restService } from './rest/service';
import { snapshots } from './snapshots';
import { copyUploads, folderFiles, hasUploadsToCopy } from './storage/file-store';
import { storageService } from './storage/service';
import { watchSchema } from './watch-schema';

/** Everything that two backends starting on one database must not do together. */
async function prepare(engine: Engine, options: EmbeddedBackendOptions, siteUrl: string) {
  const { dataDir, uploads, google, onProgress, migrationsDir = projectMigrationsDir } = options;
  const { connection, owner } = engine;
  await engine.requireRights?.();
  const keys = await (options.databaseUrl ? loadSharedKeys(owner) : loadKeys(dataDir));

  if (uploads && hasUploadsToCopy(dataDir)) await copyUploads(dataDir, uploads, onProgress);
  const files = uploads ?? folderFiles(dataDir);
  const lite = await startLite({ connection, keys, siteUrl, files, google });
  await engine.initialiseOnce(() => bootstrap(owner, lite.createSystemSchemas));
  if (options.migrateOnStart ?? true) await applyMigrations(owner, migrationsDir, onProgress);
  // Only now, so that the old version still starts after a migration fails.
  await owner.execute(authTables);
  await endLoginsOf(owner, options.refusedAccounts);
  return { keys, lite };
}

async function serve(engine: Engine, options: EmbeddedBackendOptions) {
  const { sendMail, refusedAccounts, migrationsDir = projectMigrationsDir } = options;
  const { owner, exclusively } = engine;
  const siteUrl = new URL(options.siteUrl).origin;
  const { keys, lite } = await exclusively('schema', () => prepare(engine, options, siteUrl));
  const { readSchema, followSchema } = await watchSchema(engine);
  const afterMigrations = () => followSchema().then(readSchema);
  await exclusively('schema', afterMigrations);

  const { take, pausing } = snapshots(options.dataDir, engine);
  const services = [
    authService(lite.forward, {
      owner,
      exclusively,
      siteUrl,
      siteName: options.siteName ?? 'Efie',
      secret: keys.jwtSecret,
      sendMail,
      refusedAccounts,
    }),
    restService(lite.forward, engine),
    pausing(storageService(lite.forward, keys, owner)),
    operatorService({
      owner,
      exclusively,
      secretKey: keys.secretKey,
      migrationsDir,
      afterMigrations,
      takeSnapshot: take,
    }),
  ];
  const gateway = createGateway(services, keys);
  const realtime = await startRealtime(engine, keys);
  const analyzer = options.databaseUrl ? undefined : autoAnalyze(owner);

  const backend: Omit<EmbeddedBackend, 'close'> = {
    ...gateway,
    async fetch(request, peerAddress) {
      const response = await gateway.fetch(request, peerAddress);
      if (request.method !== 'GET') analyzer?.afterWrite();
      return response;
    },
    publishableKey: keys.publishableKey,
    secretKey: keys.secretKey,
    databaseState: engine.state,
    upgrade: realtime.upgrade,
    exclusively,
    createConfirmedUser: (user) => createConfirmedUser(owner, user),
    database: { query: owner.query, execute: (script) => owner.execute(script).then(followSchema) },
  };
  return { backend, stops: analyzer ? [realtime.stop, analyzer.stop] : [realtime.stop] };
}

// Each engine is large, so only the one in use is loaded.
async function openEngine({ databaseUrl, dataDir, onProgress }: EmbeddedBackendOptions) {
  if (databaseUrl) return (await import('./database/server/open-server')).openServer(databaseUrl);
  return (await import('./database/pglite')).openPglite(join(dataDir, 'database'), onProgress);
}

export async function startEmbeddedBackend(
  options: EmbeddedBackendOptions,
): Promise<EmbeddedBackend> {
  const cleanUps = options.databaseUrl ? [] : [await lockDataFolder(options.dataDir)];
  let closing: Promise<void> | undefined;
  async function cleanUp() {
    for (const step of cleanUps.toReversed()) await step();
  }

  try {
    const engine = await openEngine(options);
    cleanUps.push(engine.close);
    const { backend, stops } = await serve(engine, options);
    cleanUps.push(...stops);
    return { ...backend, close: () => (closing ??= cleanUp()) };
  } catch (error) {
    await cleanUp();
    throw error;
  }
}
