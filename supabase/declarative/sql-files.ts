import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const schemasDir = fileURLToPath(new URL('../schemas', import.meta.url));

/** In name order. A schema file's name is `<team>/<feature>.sql`. */
export async function readSqlFiles(folder: string) {
  const paths = (await readdir(folder, { recursive: true })).filter((path) => path.endsWith('.sql'));
  return Promise.all(
    paths.sort().map(async (path) => ({
      name: path.replaceAll(sep, '/'),
      sql: await readFile(join(folder, path), 'utf8'),
    })),
  );
}
