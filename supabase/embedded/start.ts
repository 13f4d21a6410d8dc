import { join } from 'node:path';
import { createConfirmedUser } from './auth/confirmed-user';
import { authService } from './auth/service';
import { authTables } from './auth/tables';
import type { EmbeddedBackend, EmbeddedBackendOptions } from './backend';
import { autoAnalyze } from './database/auto-analyze';
import { bootstrap } from './database/bootstrap';
import type { Engine } from './database/engine';
import { keepGrants } from './database/keep-grants';
import { applyMigrations, projectMigrationsDir } from './database/migrations';
import { openPglite } from './database/pglite';
import { lockDataFolder } from './folder-lock';
import { createGateway } from './gateway';
import { loadKeys } from './keys';
import { startLite } from './lite';
import { migrationService } from './migration-service';
import { startRealtime } from './realtime/server';
import { installChangeTriggers } from './realtime/triggers';
import { restService } from './rest/service';
import { storageService } from './storage/service';

async function serve(engine: Engine, options: EmbeddedBackendOptions) {
  const { dataDir, sendMail, google, onProgress, migrationsDir = projectMigrationsDir } = options;
  const { connection, owner } = engine;
  const siteUrl = new URL(options.siteUrl).origin;
  const keys = await loadKeys(dataDir);

  keepGrants(connection);
  const storageDir = join(dataDir, 'storage');
  const lite = await startLite({ connection, keys, siteUrl, storageDir, google });
  await engine.initialiseOnce(() => bootstrap(owner, lite.createSystemSchemas));
  await owner.execute(authTables);
  if (options.migrateOnStart ?? true) await applyMigrations(owner, migrationsDir, onProgress);

  async function followSchema() {
    await installChangeTriggers(owner);
    await connection.clearSchemaCache();
  }
  async function afterMigrations() {
    await followSchema();
    // Reading the schema is slow enough to make the next visitor's page miss its deadline.
    await connection.introspect({ useCache: true });
  }
  await afterMigrations();

  const gateway = createGateway([
    authService(lite.forward, { owner, siteUrl, secret: keys.jwtSecret, sendMail }),
    restService(lite.forward, connection),
    storageService(lite.forward, keys),
    migrationService({ owner, secretKey: keys.secretKey, migrationsDir, afterMigrations }),
  ]);
  const realtime = await startRealtime(engine, keys);
  const analyzer = autoAnalyze(owner);

  const backend: Omit<EmbeddedBackend, 'close'> = {
    ...gateway,
    async fetch(request, peerAddress) {
      const response = await gateway.fetch(request, peerAddress);
      if (request.method !== 'GET') analyzer.afterWrite();
      return response;
    },
    publishableKey: keys.publishableKey,
    secretKey: keys.secretKey,
    upgrade: realtime.upgrade,
    createConfirmedUser: (user) => createConfirmedUser(owner, user),
    database: { query: owner.query, execute: (script) => owner.execute(script).then(followSchema) },
  };
  return { backend, stops: [realtime.stop, analyzer.stop] };
}

export async function startEmbeddedBackend(
  options: EmbeddedBackendOptions,
): Promise<EmbeddedBackend> {
  const cleanUps = [await lockDataFolder(options.dataDir)];
  let closing: Promise<void> | undefined;
  async function cleanUp() {
    for (const step of cleanUps.toReversed()) await step();
  }

  try {
    const engine = await openPglite(join(options.dataDir, 'database'), options.onProgress);
    cleanUps.push(engine.close);
    const { backend, stops } = await serve(engine, options);
    cleanUps.push(...stops);
    return { ...backend, close: () => (closing ??= cleanUp()) };
  } catch (error) {
    await cleanUp();
    throw error;
  }
}
