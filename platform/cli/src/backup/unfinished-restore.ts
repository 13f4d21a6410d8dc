import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../operator-error';

/** Stands in a data folder for as long as a restore is writing to it. */
export const restoreMarker = 'restore.unfinished';

export function refuseUnfinishedRestore(folder: string) {
  if (!existsSync(join(folder, restoreMarker))) return;
  throw new OperatorError(
    `A restore into ${folder} has not finished. If it was interrupted, empty the folder and restore again.`,
  );
}
