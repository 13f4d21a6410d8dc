import { DataFolderInUseError } from '@efie/supabase/lock';
import { cp, readdir, rm } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { throughRunningSite } from '../admin/with-service';
import { claimDataFolder } from '../start/claim-data-folder';

/** These belong to a process or a disk, not to the site. */
export const leftOut = [
  '.lock',
  'backend/.lock',
  'backend/.snapshots',
  'releases/_staging',
  'running.json',
  'lost+found',
];

async function snapshotOf(dataFolder: string) {
  const { ask } = await throughRunningSite(dataFolder);
  const { folder } = await ask<{ folder: string }>('POST', '/_database/snapshot', {});
  const release = () => rm(folder, { recursive: true, force: true });
  const live = 'releases/_live';
  const others = (await readdir(dataFolder)).filter((name) => name !== 'backend');

  try {
    // What is live goes first, so that every release that it names is there to be copied.
    for (const name of [live, ...others]) {
      const skipped = name === live ? leftOut : [...leftOut, live];
      await cp(join(dataFolder, name), join(folder, name), {
        recursive: true,
        dereference: true,
        filter: (path) => !skipped.includes(relative(dataFolder, path).replaceAll('\\', '/')),
      });
    }
  } catch (error) {
    await release();
    throw error;
  }
  return { folder, release };
}

/** The data folder, locked, or a snapshot of it while its site runs. Neither changes until `release`. */
export const stillFolder = (dataFolder: string) =>
  claimDataFolder(dataFolder).then(
    (release) => ({ folder: dataFolder, release }),
    (error: unknown) => {
      if (error instanceof DataFolderInUseError) return snapshotOf(dataFolder);
      throw error;
    },
  );
