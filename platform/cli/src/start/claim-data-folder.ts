import { lockDataFolder } from '@efie/supabase/lock';
import { access, constants, mkdir } from 'node:fs/promises';
import { refuseUnfinishedRestore } from '../backup/unfinished-restore';
import { refuseNewerFolder } from '../data-version';
import { OperatorError } from '../operator-error';
import { forgetRunningSite } from './running-site';

/** Gives the function that lets the folder go again. */
export async function claimDataFolder(folder: string): Promise<() => Promise<void>> {
  refuseUnfinishedRestore(folder);
  refuseNewerFolder(folder);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch {
    throw new OperatorError(
      `EFIE_DATA_DIR must be a folder that can be written, but it is ${folder}.`,
    );
  }

  const unlock = await lockDataFolder(folder);
  await forgetRunningSite(folder);
  return unlock;
}
