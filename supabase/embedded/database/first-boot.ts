import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';

/**
 * A database folder that was only half made cannot be opened. A marker stands beside it until it
 * is whole, and a start that finds the marker begins again: nobody's data is in there yet.
 * Gives the function that removes the marker, or null when the database is already whole.
 */
export async function beginFirstBoot(folder: string) {
  const marker = `${folder}.unfinished`;
  if (existsSync(folder) && !existsSync(marker)) return null;

  await writeFile(marker, '');
  await rm(folder, { recursive: true, force: true });
  return () => rm(marker);
}
