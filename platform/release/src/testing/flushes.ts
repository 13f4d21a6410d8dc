import { open, type FileHandle } from 'node:fs/promises';

/** The inodes of the files and folders that `work` flushes, in order. */
export async function flushedBy(work: () => Promise<unknown>) {
  const any = await open(process.execPath);
  await any.close();
  const handles = Object.getPrototypeOf(any) as { sync: (this: FileHandle) => Promise<void> };
  const { sync } = handles;
  const inodes: number[] = [];
  handles.sync = async function () {
    await sync.call(this);
    inodes.push((await this.stat()).ino);
  };
  await work().finally(() => (handles.sync = sync));
  return inodes;
}
