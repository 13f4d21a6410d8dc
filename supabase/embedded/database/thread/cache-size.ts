import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

function megabytesIn(folder: string) {
  const files = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return files.reduce((total, file) => total + statSync(join(folder, file)).size, 0) / 2 ** 20;
}

/** PGlite takes the whole of its cache at once, so a small database gets a small one. */
export function cacheParams(folder: string) {
  const wanted = Math.round(megabytesIn(join(folder, 'base')) / 2);
  return ['-c', `shared_buffers=${Math.min(Math.max(wanted, 16), 256)}MB`];
}
