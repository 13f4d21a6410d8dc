import type { OwnerDatabase } from '../database/engine';
import type { Handler } from '../handler';
import type { Keys } from '../keys';
import type { Service } from '../service';
import { signEachPath } from './batch-signing';
import { listOneFolder } from './folder-listing';
import { serveInertFiles } from './inert-files';
import { sendOnlyWhatIsNeeded } from './partial-downloads';
import { refuseDeepMetadata } from './shallow-metadata';
import { fixSignedUrls } from './signed-urls';
import { allowUpload } from './upload-allowance';

export function storageService(lite: Handler, keys: Keys, owner: OwnerDatabase): Service {
  const signing = signEachPath(fixSignedUrls(lite, keys.jwtSecret));
  return {
    prefix: '/storage/v1/',
    allowBody: allowUpload(lite, owner, keys.jwtSecret),
    handle: serveInertFiles(sendOnlyWhatIsNeeded(listOneFolder(refuseDeepMetadata(signing)))),
  };
}
