import { bucketStore, folderStore, type ReleaseStore } from '@efie/release';
import { join } from 'node:path';
import type { Settings } from './settings';

/** The bucket if one is set, and otherwise the data folder's own store. */
export function openStore(settings: Settings): ReleaseStore {
  const { EFIE_S3_URL: url, EFIE_S3_REGION: region } = settings;
  const { EFIE_S3_KEY_ID: accessKeyId, EFIE_S3_SECRET: secretAccessKey } = settings;
  return url && accessKeyId && secretAccessKey
    ? bucketStore({ url, region, accessKeyId, secretAccessKey })
    : folderStore(join(settings.EFIE_DATA_DIR, 'releases'));
}
