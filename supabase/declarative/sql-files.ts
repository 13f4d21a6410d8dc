import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';

/** In name order. A schema file's name is `<team>/<feature>.sql`. */
export async function readSqlFiles(folder: string) {
  const paths = (await readdir(folder, { recursive: true })).filter((path) =>
    path.endsWith('.sql'),
  );
  return Promise.all(
    paths.sort().map(async (path) => ({
      name: path.replaceAll(sep, '/'),
      sql: await readFile(join(folder, path), 'utf8'),
    })),
  );
}
