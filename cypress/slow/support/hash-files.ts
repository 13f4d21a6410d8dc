import { integrityOf } from '@efie/release';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';

/** The hash of every file under a folder, by its path there. */
export async function hashFiles(folder: string) {
  const hashes: Record<string, string> = {};
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) hashes[relative(folder, path)] = integrityOf(await readFile(path));
  }
  if (Object.keys(hashes).length === 0) throw new Error(`${folder} is empty.`);
  return hashes;
}
