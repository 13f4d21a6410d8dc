import { loadKeys } from '../keys';
import { startEmbeddedBackend } from '../start';
import { copyUploads, type FileStore } from '../storage/file-store';
import type { Destination } from './destination';
import { constraintSuspensions, triggerSuspensions } from './tables';

/** A PostgreSQL server, whose role is no superuser. Without `uploads` they stay in the folder. */
export const toServer = (databaseUrl: string, uploads?: FileStore): Destination => ({
  databaseUrl,
  migrateWith: 'efie db migrate',
  async prepare(move) {
    await (
      await startEmbeddedBackend({ ...move, databaseUrl, siteUrl: 'http://localhost' })
    ).close();
  },
  suspensions: async (target) => [
    ...(await constraintSuspensions(target, `contype = 'f' or not convalidated`)),
    ...(await triggerSuspensions(target)),
  ],
  copyUploads: async ({ dataDir, onProgress }) =>
    uploads && copyUploads(dataDir, uploads, onProgress),
  // So that nobody is logged out.
  finish: async ({ dataDir, target }) =>
    target.query('update embedded.keys set keys = $1', [await loadKeys(dataDir)]),
});
