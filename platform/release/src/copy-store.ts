import { isDeepStrictEqual } from 'node:util';
import { encodings } from './encodings';
import { descriptorFile } from './parse-descriptor';
import { readDescriptor } from './read-descriptor';
import { ReleaseError } from './release-error';
import { recordFile } from './release-record';
import type { ReleaseName, ReleaseStore } from './release-store';

async function filesOf(store: ReleaseStore, name: ReleaseName) {
  const own = Object.keys((await readDescriptor(store, name))?.files ?? {});
  const packed = own.flatMap((file) => encodings.map(({ suffix }) => file + suffix));
  const files = new Map<string, Buffer>();
  for (const file of [...own, ...packed, recordFile, descriptorFile]) {
    const content = await store.readFile(name, file);
    if (content) files.set(file, content);
  }
  return files;
}

/** Copies every release and the whole history, and reads each back. It goes on where it was stopped. */
export async function copyStore(
  from: ReleaseStore,
  to: ReleaseStore,
  onRelease: (name: ReleaseName) => void,
) {
  const otherData = new ReleaseError(
    'That bucket holds other releases. Give EFIE_S3_URL an empty one.',
    'conflict',
  );
  const reached = await to.readLive();
  if (
    reached.revision > 0 &&
    !isDeepStrictEqual(reached, await from.readRevision(reached.revision))
  )
    throw otherData;

  for (const name of await from.listReleases()) {
    onRelease(name);
    const files = await filesOf(from, name);
    await to.addRelease(name, files);
    if (!isDeepStrictEqual(await filesOf(to, name), files)) throw otherData;
  }
  for (let next = reached.revision + 1; ; next++) {
    const state = await from.readRevision(next);
    if (!state) return;
    if (!(await to.writeLive(state))) throw otherData;
  }
}
