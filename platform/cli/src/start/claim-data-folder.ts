import { makeFolder } from '@efie/supabase/files';
import { lockDataFolder } from '@efie/supabase/lock';
import { access, constants } from 'node:fs/promises';
import { refuseUnfinishedRestore } from '../backup/unfinished-restore';
import { refuseNewerFolder } from '../data-version';
import { OperatorError } from '../operator-error';
import type { Settings } from '../settings';
import { hasOwnDatabase } from './exposure';
import { forgetRunningSite } from './running-site';

async function prepareFolder(folder: string) {
  refuseUnfinishedRestore(folder);
  refuseNewerFolder(folder);
  try {
    await makeFolder(folder);
    await access(folder, constants.W_OK);
  } catch {
    throw new OperatorError(
      `EFIE_DATA_DIR must be a folder that can be written, but it is ${folder}.`,
    );
  }
}

/** Gives the function that lets the folder go again. */
export async function claimDataFolder(folder: string): Promise<() => Promise<void>> {
  await prepareFolder(folder);
  const unlock = await lockDataFolder(folder);
  await forgetRunningSite(folder);
  return unlock;
}

/** A folder with no database in it is not claimed, so that several servers can share it. */
export async function openDataFolder(settings: Settings) {
  if (hasOwnDatabase(settings)) return claimDataFolder(settings.EFIE_DATA_DIR);
  await prepareFolder(settings.EFIE_DATA_DIR);
  return () => Promise.resolve();
}
