import { link, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { appName, fileName, releaseId } from './descriptor-schema';
import { liveStateSchema, nothingLive } from './live-state';
import type { ReleaseStore } from './release-store';

/** Turns the given file-system errors into a value, and lets any other through. */
function when<Value>(codes: string[], value: Value) {
  return (error: NodeJS.ErrnoException) => {
    if (codes.includes(error.code ?? '')) return value;
    throw error;
  };
}

/**
 * Releases are `<app>/<release>/`, and each revision of what is live is `_live/<revision>.json`.
 * Both are written aside and then renamed or linked into place, which either happens whole or
 * finds the place taken. So there is no lock to recover, and the revisions are the audit trail.
 */
export function folderStore(root: string): ReleaseStore {
  const liveFolder = join(root, '_live');

  async function staged<Result>(
    files: Map<string, Buffer>,
    move: (folder: string) => Promise<Result>,
  ) {
    await mkdir(join(root, '_staging'), { recursive: true });
    const folder = await mkdtemp(join(root, '_staging', 'write-'));
    try {
      for (const [name, content] of files) {
        await writeFile(join(folder, fileName.parse(name)), content, { flush: true });
      }
      return await move(folder);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  return {
    addRelease: ({ app, release }, files) =>
      staged(files, async (folder) => {
        await mkdir(join(root, appName.parse(app)), { recursive: true });
        return rename(folder, join(root, app, releaseId.parse(release))).then(
          () => true,
          when(['ENOTEMPTY', 'EEXIST'], false),
        );
      }),

    async readFile({ app, release }, file) {
      const names = [
        appName.safeParse(app),
        releaseId.safeParse(release),
        fileName.safeParse(file),
      ];
      if (names.some(({ success }) => !success)) return undefined;
      return readFile(join(root, app, release, file)).catch(when(['ENOENT', 'ENOTDIR'], undefined));
    },

    async readLive() {
      const names = await readdir(liveFolder).catch(when(['ENOENT'], []));
      const latest = names.reduce((highest, name) => Math.max(highest, parseInt(name) || 0), 0);
      if (latest === 0) return nothingLive;
      const text = await readFile(join(liveFolder, `${latest}.json`), 'utf8');
      return liveStateSchema.parse(JSON.parse(text));
    },

    writeLive(next) {
      const name = `${next.revision}.json`;
      const content = Buffer.from(JSON.stringify(next, null, 2));
      return staged(new Map([[name, content]]), async (folder) => {
        await mkdir(liveFolder, { recursive: true });
        return link(join(folder, name), join(liveFolder, name)).then(
          () => true,
          when(['EEXIST'], false),
        );
      });
    },
  };
}
