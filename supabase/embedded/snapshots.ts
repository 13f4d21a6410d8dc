import { Semaphore } from 'async-mutex';
import { constants } from 'node:fs';
import { copyFile, cp, link, mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Engine } from './database/engine';
import type { Service } from './service';

const everyWriter = 1000;
const forgottenAfterMilliseconds = 24 * 60 * 60 * 1000;

/** Those of a backup that was killed. */
async function clearForgotten(folder: string) {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const age = Date.now() - (await stat(path)).mtimeMs;
    if (age > forgottenAfterMilliseconds) await rm(path, { recursive: true, force: true });
  }
}

/** A stored file is replaced whole and never changed, so a second name for it is as good as a copy. */
async function linkFiles(from: string, to: string) {
  await mkdir(to);
  for (const name of await readdir(from).catch(() => [])) {
    const paths = [join(from, name), join(to, name)] as const;
    await link(...paths).catch(() => copyFile(...paths));
  }
}

/** Copies of the backend's folder as it stands at one moment, for a backup of a running site. */
export function snapshots(dataDir: string, { whileStill }: Engine) {
  const writers = new Semaphore(everyWriter);
  const folder = join(dataDir, '.snapshots');

  async function take(still: NonNullable<typeof whileStill>) {
    await mkdir(folder, { recursive: true });
    await clearForgotten(folder);
    const snapshot = await mkdtemp(join(folder, 'at-'));
    const both = (name: string) => [join(dataDir, name), join(snapshot, 'backend', name)] as const;
    try {
      await cp(...both('keys.json'));
      await writers.runExclusive(async () => {
        await linkFiles(...both('storage'));
        const options = { recursive: true, dereference: true, mode: constants.COPYFILE_FICLONE };
        await still(() => cp(...both('database'), options));
      }, everyWriter);
    } catch (error) {
      await rm(snapshot, { recursive: true, force: true });
      throw error;
    }
    return snapshot;
  }

  return {
    /** Gives a folder with a `backend` in it, which the caller removes. Only PGlite has one. */
    take: whileStill && (() => take(whileStill)),
    /** A file and its row change in two steps, and no snapshot may come between them. */
    pausing: (storage: Service): Service => ({
      ...storage,
      handle: (request) =>
        request.method === 'GET'
          ? storage.handle(request)
          : writers.runExclusive(() => storage.handle(request)),
    }),
  };
}
