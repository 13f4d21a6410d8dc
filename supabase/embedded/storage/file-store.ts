import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { makeFolder, writeAtomically } from '../durable-files';

/** Where uploads are kept. A write replaces a file whole. */
export interface FileStore {
  read: (name: string) => Promise<Buffer | undefined>;
  write: (name: string, content: Buffer) => Promise<unknown>;
  remove: (name: string) => Promise<unknown>;
}

const uploadsIn = (dataDir: string) => join(dataDir, 'storage');

export function folderFiles(dataDir: string): FileStore {
  const folder = uploadsIn(dataDir);
  return {
    read: (name) => readFile(join(folder, name)),
    write: (name, content) =>
      makeFolder(folder).then(() => writeAtomically(join(folder, name), content)),
    remove: (name) => rm(join(folder, name), { force: true }),
  };
}

const copiedMark = (dataDir: string) => join(dataDir, 'storage.copied');

export const hasUploadsToCopy = (dataDir: string) =>
  existsSync(uploadsIn(dataDir)) && !existsSync(copiedMark(dataDir));

/** Copies the folder's uploads, reads each back, and gives their number. It goes on where it was stopped. */
export async function copyUploads(
  dataDir: string,
  to: FileStore,
  onProgress?: (message: string) => void,
) {
  const folder = uploadsIn(dataDir);
  const names = (existsSync(folder) ? await readdir(folder) : []).filter(
    (name) => !name.endsWith('.draft'),
  );
  for (const [index, name] of names.entries()) {
    if (index % 100 === 0) onProgress?.(`Copying upload ${index + 1} of ${names.length}`);
    const content = await readFile(join(folder, name));
    if ((await to.read(name))?.equals(content)) continue;
    await to.write(name, content);
    if (!(await to.read(name))?.equals(content))
      throw new Error(`The copy of the upload ${name} differs.`);
  }
  await writeAtomically(copiedMark(dataDir), '');
  return names.length;
}
