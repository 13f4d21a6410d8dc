import type { Service } from '../gateway';
import type { Handler } from '../handler';
import type { Keys } from '../keys';
import { signEachPath } from './batch-signing';
import { listOneFolder } from './folder-listing';
import { serveInertFiles } from './inert-files';
import { sendOnlyWhatIsNeeded } from './partial-downloads';
import { mendSignedUrls } from './signed-urls';

export function storageService(lite: Handler, keys: Keys): Service {
  const signing = signEachPath(mendSignedUrls(lite, keys.jwtSecret));
  return {
    prefix: '/storage/v1/',
    // The largest file, and room for the form around it.
    maximumBodyBytes: 51 * 1024 * 1024,
    handle: serveInertFiles(sendOnlyWhatIsNeeded(listOneFolder(signing))),
  };
}
