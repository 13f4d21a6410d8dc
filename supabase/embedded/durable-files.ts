import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

async function flush(path: string, flags: string) {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** A file's name belongs to its folder, and is lost in a power cut unless that is flushed too. */
export async function flushFolder(folder: string) {
  if (process.platform !== 'win32') await flush(folder, 'r');
}

/** For a folder that something else has filled without flushing. */
export async function flushTree(folder: string) {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) await flushTree(path);
    else if (entry.isFile()) await flush(path, 'r+');
  }
  await flushFolder(folder);
}

/** Makes a folder and its missing parents, for their owner alone. */
export async function makeFolder(folder: string) {
  const topmost = await mkdir(folder, { recursive: true, mode: 0o700 });
  for (let made = folder; topmost && made.length >= topmost.length; made = dirname(made)) {
    await flushFolder(dirname(made));
  }
}

/** A reader, or the start after a power cut, sees the old file or the new one and never half. */
export async function writeAtomically(path: string, content: string | Uint8Array) {
  const draft = `${path}.${randomUUID()}.draft`;
  await writeFile(draft, content, { mode: 0o600, flush: true });
  await rename(draft, path);
  await flushFolder(dirname(path));
}
