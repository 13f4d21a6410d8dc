import { PGlite, type Extension } from '@electric-sql/pglite';
import { closeSync, fdatasyncSync, fsyncSync, openSync } from 'node:fs';

interface Stream {
  node: unknown;
  /** Node's descriptor. A folder has none. */
  nfd?: number;
}

interface NodeFileSystem {
  realPath: (node: unknown) => string;
  tryFSOperation: (operation: () => void) => void;
  stream_ops: { fsync?: (stream: Stream) => number };
}

function addFsync(files: NodeFileSystem) {
  function flush({ node, nfd }: Stream) {
    if (nfd !== undefined) return fdatasyncSync(nfd);
    if (process.platform === 'win32') return;
    const folder = openSync(files.realPath(node), 'r');
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  }
  files.stream_ops.fsync = (stream) => {
    files.tryFSOperation(() => flush(stream));
    return 0;
  };
}

/** PGlite's file system has no `fsync`, so a commit would not outlast a power cut. */
export const flushing: Extension = {
  name: 'flushing',
  setup(_database, options: { preRun?: unknown[] }) {
    const install = ({ FS }: { FS: { filesystems: { NODEFS: NodeFileSystem } } }) =>
      addFsync(FS.filesystems.NODEFS);
    const preRun = [...(options.preRun ?? []), install];
    return Promise.resolve({ emscriptenOpts: { ...options, preRun } });
  },
};

/** `-F` turns flushing off, and `fdatasync`, the default method, does nothing in WebAssembly. */
export const flushingStartParams = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['-c', 'wal_sync_method=fsync'],
];
