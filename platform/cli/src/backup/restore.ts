import { flushFolder, flushTree, writeAtomically } from '@efie/supabase/files';
import { existsSync, statSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { extract } from 'tar';
import { refuseNewerStamp } from '../data-version';
import { OperatorError } from '../operator-error';
import { claimDataFolder } from '../start/claim-data-folder';
import { inspectArchive } from './inspect-archive';
import { restoreMarker } from './unfinished-restore';

/** A newly mounted disk has a `lost+found`, and is empty all the same. */
async function contentsOf(folder: string) {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  return (await readdir(folder)).filter((name) => !['.lock', 'lost+found'].includes(name));
}

async function refuseUnlessEmpty(folder: string) {
  if ((await contentsOf(folder)).length === 0) return;
  throw new OperatorError(
    `The data folder ${folder} is not empty. Stop its site and move it aside, or set EFIE_DATA_DIR to a new one.`,
  );
}

async function unpack(archive: string, folder: string) {
  const marker = join(folder, restoreMarker);
  await writeAtomically(marker, '');
  try {
    // Synchronous, so that nothing is still being written when a failure is cleared away.
    extract({ file: archive, cwd: folder, sync: true, strict: true, preserveOwner: false });
    await flushTree(folder);
  } catch (error) {
    const written = (await contentsOf(folder)).filter((name) => name !== restoreMarker);
    for (const name of written) await rm(join(folder, name), { recursive: true });
    await rm(marker);
    throw error;
  }
  await rm(marker);
  await flushFolder(folder);
}

/** Writes nothing until the whole archive has passed its checks. Gives the number of files. */
export async function restore(archive: string, dataFolder: string) {
  if (!statSync(archive, { throwIfNoEntry: false })?.isFile()) {
    throw new OperatorError(`There is no file ${archive}.`);
  }
  await refuseUnlessEmpty(dataFolder);
  const { fileCount, stamp } = await inspectArchive(archive);
  refuseNewerStamp(stamp, `The backup ${archive}`);

  const release = await claimDataFolder(dataFolder);
  try {
    // A site may have come and gone while the archive was being read.
    await refuseUnlessEmpty(dataFolder);
    await unpack(archive, dataFolder);
    return fileCount;
  } finally {
    await release();
  }
}
