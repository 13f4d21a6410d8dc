import type { Extension } from '@electric-sql/pglite';
import { postgis as packaged } from '@electric-sql/pglite-postgis';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { list } from 'tar';

/** Not its other extensions, nor the scripts that upgrade it. */
const needed = /^share\/proj\/.|\/postgis(-3\.so|\.control|--[\d.]+\.sql)$/;

interface Emscripten {
  WASM_PREFIX: string;
  FS: {
    mkdirTree: (folder: string) => void;
    open: (path: string, flags: string) => object;
    truncate: (path: string, size: number) => void;
    write: (file: object, bytes: Buffer, offset: number, length: number) => void;
    close: (file: object) => void;
  };
}

function unpack(archive: URL, { FS, WASM_PREFIX }: Emscripten) {
  list({
    file: fileURLToPath(archive),
    sync: true,
    maxReadSize: 16_384,
    filter: (path) => needed.test(path),
    onReadEntry(entry) {
      const path = posix.join(WASM_PREFIX, entry.path);
      FS.mkdirTree(posix.dirname(path));
      const file = FS.open(path, 'w');
      // Or it would be copied each time that it grows.
      FS.truncate(path, entry.size);
      entry.on('data', (piece) => FS.write(file, piece, 0, piece.length));
      entry.on('end', () => FS.close(file));
    },
  });
}

/** Left to itself, PGlite would keep all 60 MB of the package in memory, twice over. */
export const postgis: Extension = {
  name: 'postgis',
  async setup(database, options: { preRun?: unknown[] }) {
    const { bundlePath } = await packaged.setup(database, options);
    const install = (module: Emscripten) => unpack(bundlePath, module);
    return { emscriptenOpts: { ...options, preRun: [install, ...(options.preRun ?? [])] } };
  },
};
