import type { Extension, PGlite } from '@electric-sql/pglite';
import { postgis as packaged } from '@electric-sql/pglite-postgis';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { list } from 'tar';

/** Not its other extensions, nor the scripts that upgrade it. */
const needed = /^share\/proj\/.|\/postgis(-3\.so|\.control|--[\d.]+\.sql)$/;

function unpack(archive: URL, { FS, WASM_PREFIX }: PGlite['Module']) {
  list({
    file: fileURLToPath(archive),
    sync: true,
    maxReadSize: 16_384,
    filter: (path) => needed.test(path),
    onReadEntry(entry) {
      const path = posix.join(WASM_PREFIX, entry.path);
      FS.mkdirTree(posix.dirname(path));
      FS.writeFile(path, '');
      // Or it would be copied each time that it grows.
      FS.truncate(path, entry.size);
      const file = FS.open(path, 'r+');
      entry.on('data', (piece) => FS.write(file, piece, 0, piece.length));
      entry.on('end', () => FS.close(file));
    },
  });
}

/** PGlite would keep all 60 MB of its package in memory, twice over. */
export const postgis: Extension = {
  name: 'postgis',
  async setup(database, options: { preRun?: unknown[] }) {
    const { bundlePath } = await packaged.setup(database, options);
    const install = (module: PGlite['Module']) => unpack(bundlePath, module);
    return { emscriptenOpts: { ...options, preRun: [install, ...(options.preRun ?? [])] } };
  },
};
