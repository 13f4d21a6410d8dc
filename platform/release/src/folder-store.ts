import {
  link,
  mkdir,
  mkdtemp,
  open,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { appName, fileName, releaseId } from './descriptor-schema';
import { latestRevision } from './latest-revision';
import { nothingLive, parseLiveState } from './live-state';
import type { ReleaseStore } from './release-store';

/** Turns the given file-system errors into a value, and lets any other through. */
function when<Value>(codes: string[], value: Value) {
  return (error: NodeJS.ErrnoException) => {
    if (codes.includes(error.code ?? '')) return value;
    throw error;
  };
}

async function foldersIn(parent: string, validName: typeof fileName) {
  const entries = await readdir(parent, { withFileTypes: true }).catch(when(['ENOENT'], []));
  return entries
    .filter((entry) => entry.isDirectory() && validName.safeParse(entry.name).success)
    .map(({ name }) => name);
}

/** A new name is lost in a power cut until its folder is flushed. Windows has no such call. */
async function flushFolders(...folders: string[]) {
  for (const folder of process.platform === 'win32' ? [] : folders) {
    const handle = await open(folder, 'r');
    await handle.sync().finally(() => handle.close());
  }
}

/**
 * Releases are `<app>/<release>/`, and each revision of what is live is `_live/<revision>.json`.
 * Both are written aside and then renamed or linked into place, which either happens whole or
 * finds the place taken. So there is no lock to recover, and the revisions are the audit trail.
 */
export function folderStore(root: string): ReleaseStore {
  const liveFolder = join(root, '_live');
  const stagingFolder = join(root, '_staging');
  const revisionFile = (revision: number) => join(liveFolder, `${revision}.json`);
  let lastSeen = 0;

  const hasRevision = (revision: number) =>
    stat(revisionFile(revision)).then(() => true, when(['ENOENT'], false));

  const readRevision = (revision: number) =>
    readFile(revisionFile(revision), 'utf8').then(parseLiveState, when(['ENOENT'], undefined));

  async function staged<Result>(
    files: Map<string, Buffer>,
    move: (folder: string) => Promise<Result>,
  ) {
    await mkdir(stagingFolder, { recursive: true });
    const folder = await mkdtemp(join(stagingFolder, 'write-'));
    try {
      for (const [name, content] of files) {
        await writeFile(join(folder, fileName.parse(name)), content, { flush: true });
      }
      await flushFolders(folder);
      return await move(folder);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** Gives false when the place is taken. Either way, what stands there is on the disk. */
  async function put(place: string, move: (place: string) => Promise<void>) {
    await mkdir(dirname(place), { recursive: true });
    const isNew = await move(place).then(() => true, when(['ENOTEMPTY', 'EEXIST'], false));
    await flushFolders(dirname(place), root, dirname(root));
    return isNew;
  }

  return {
    addRelease: ({ app, release }, files) =>
      staged(files, (folder) =>
        put(join(root, appName.parse(app), releaseId.parse(release)), (place) =>
          rename(folder, place),
        ),
      ),

    async readFile({ app, release }, file) {
      const names = [
        appName.safeParse(app),
        releaseId.safeParse(release),
        fileName.safeParse(file),
      ];
      if (names.some(({ success }) => !success)) return undefined;
      return readFile(join(root, app, release, file)).catch(when(['ENOENT', 'ENOTDIR'], undefined));
    },

    async listReleases() {
      const lists = (await foldersIn(root, appName)).map(async (app) =>
        (await foldersIn(join(root, app), releaseId)).map((release) => ({ app, release })),
      );
      return (await Promise.all(lists)).flat();
    },

    // Moved aside first, so that nobody finds half a release.
    removeRelease: ({ app, release }) =>
      staged(new Map(), (folder) =>
        rename(
          join(root, appName.parse(app), releaseId.parse(release)),
          join(folder, 'removed'),
        ).catch(when(['ENOENT'], undefined)),
      ),

    async clearAbandoned(before) {
      let cleared = 0;
      for (const name of await foldersIn(stagingFolder, fileName)) {
        const folder = join(stagingFolder, name);
        const details = await stat(folder).catch(when(['ENOENT'], undefined));
        if (!details || details.mtime >= before) continue;
        await rm(folder, { recursive: true, force: true });
        cleared += 1;
      }
      return cleared;
    },

    async readLive() {
      // A restored backup has fewer revisions than were last seen.
      const known = (await hasRevision(lastSeen)) ? lastSeen : 0;
      const latest = await latestRevision(hasRevision, known);
      lastSeen = latest;
      return (await readRevision(latest)) ?? nothingLive;
    },

    readRevision,

    writeLive(next) {
      const name = `${next.revision}.json`;
      const content = Buffer.from(JSON.stringify(next, null, 2));
      return staged(new Map([[name, content]]), (folder) =>
        put(revisionFile(next.revision), (place) => link(join(folder, name), place)),
      );
    },
  };
}
