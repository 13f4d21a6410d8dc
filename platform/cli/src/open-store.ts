import { bucketClient, bucketStore, folderStore, type ReleaseStore } from '@efie/release';
import type { FileStore } from '@efie/supabase/embedded';
import { join } from 'node:path';
import type { Settings } from './settings';

function bucketIn(settings: Settings) {
  const { EFIE_S3_URL: url, EFIE_S3_REGION: region } = settings;
  const { EFIE_S3_KEY_ID: accessKeyId, EFIE_S3_SECRET: secretAccessKey } = settings;
  return url && accessKeyId && secretAccessKey
    ? { url, region, accessKeyId, secretAccessKey }
    : undefined;
}

/** The bucket if one is set, and otherwise the data folder's own store. */
export function openStore(settings: Settings): ReleaseStore {
  const bucket = bucketIn(settings);
  return bucket ? bucketStore(bucket) : folderStore(join(settings.EFIE_DATA_DIR, 'releases'));
}

/** The bucket's uploads. Beside a database in the data folder they stay there, so that one backup has both. */
export function openUploads(settings: Settings): FileStore | undefined {
  const bucket = bucketIn(settings);
  if (!bucket || !settings.DATABASE_URL) return undefined;
  const { read, write, remove } = bucketClient(bucket);
  return {
    read: (name) => read(`uploads/${name}`),
    write: (name, content) => write(`uploads/${name}`, content),
    remove: (name) => remove(`uploads/${name}`),
  };
}
