import { createWriteStream, existsSync, statSync } from 'node:fs';
import { readdir, realpath, rename, rm } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { flushFolder } from '@efie/supabase/files';
import { Pack } from 'tar';
import { versionFile } from '../data-version';
import { OperatorError } from '../operator-error';
import { essentialFiles, inspectArchive } from './inspect-archive';
import { leftOut, stillFolder } from './still-folder';

async function refuseDestination(dataFolder: string, archive: string) {
  const parent = dirname(archive);
  if (existsSync(archive)) throw new OperatorError(`${archive} exists. Choose another name.`);
  if (!statSync(parent, { throwIfNoEntry: false })?.isDirectory()) {
    throw new OperatorError(`There is no folder ${parent} to put the backup in.`);
  }
  if (((await realpath(parent)) + sep).startsWith((await realpath(dataFolder)) + sep)) {
    throw new OperatorError(`A backup must be kept outside the data folder ${dataFolder}.`);
  }
}

async function writeArchive(dataFolder: string, archive: string) {
  const pack = new Pack({
    cwd: dataFolder,
    portable: true,
    strict: true,
    // An operator may have linked the uploads to another disk.
    follow: true,
    filter: (path) => !leftOut.includes(path),
  });
  const others = (await readdir(dataFolder)).filter((name) => name !== versionFile);
  for (const name of [versionFile, ...others]) pack.add(name);
  // It holds the keys and every user's data, so only its owner may read it.
  const file = createWriteStream(archive, { flags: 'wx', mode: 0o600, flush: true });
  await pipeline(pack.end(), createGzip(), file);
}

/** The archive gets its name only after it has been read back whole. Gives the number of files. */
export async function backUp(dataFolder: string, archive: string) {
  if (!essentialFiles.every((file) => existsSync(join(dataFolder, file)))) {
    throw new OperatorError(
      `There is no site in ${dataFolder}. Start it once, or set EFIE_DATA_DIR.`,
    );
  }
  await refuseDestination(dataFolder, archive);
  const { folder, release } = await stillFolder(dataFolder);

  const draft = `${archive}.${process.pid}.unfinished`;
  try {
    await writeArchive(folder, draft);
    const { fileCount } = await inspectArchive(draft);
    await rename(draft, archive);
    await flushFolder(dirname(archive));
    return fileCount;
  } finally {
    await rm(draft, { force: true });
    await release();
  }
}
