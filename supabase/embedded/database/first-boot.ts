import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { flushFolder, flushTree, writeAtomically } from '../durable-files';

/**
 * A database folder that was only half made cannot be opened. A marker stands beside it until it
 * is whole, and a start that finds the marker begins again: nobody's data is in there yet.
 * Gives the function that removes the marker, or null when the database is already whole.
 */
export async function beginFirstBoot(folder: string) {
  const marker = `${folder}.unfinished`;
  if (existsSync(folder) && !existsSync(marker)) return null;

  await writeAtomically(marker, '');
  await rm(folder, { recursive: true, force: true });
  return async () => {
    // PGlite copies its first files into the folder past PostgreSQL, which never flushes them.
    await flushTree(folder);
    await rm(marker);
    await flushFolder(dirname(folder));
  };
}
