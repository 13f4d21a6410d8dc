import { isDeepStrictEqual } from 'node:util';
import { encodings, isCompressible } from './encodings';
import { descriptorFile } from './parse-descriptor';
import type { Build } from './read-build';
import { readDescriptor } from './read-descriptor';
import { ReleaseError } from './release-error';
import { measure, recordFile, type ReleaseRecord } from './release-record';
import type { ReleaseStore } from './release-store';
import { verifyBuild } from './verify-build';

async function withCompressedCopies(files: Map<string, Buffer>) {
  const copies = [...files]
    .filter(([name]) => isCompressible(name))
    .flatMap(([name, content]) =>
      encodings.map(async ({ suffix, encode }) => [name + suffix, await encode(content)] as const),
    );
  return new Map([...files, ...(await Promise.all(copies))]);
}

const asFile = (value: object) => Buffer.from(JSON.stringify(value, null, 2));

/** Puts a build in the store without making it live. False if the same build is there already. */
export async function publish(
  store: ReleaseStore,
  build: Build,
  { notes = '', by = 'efie start' } = {},
): Promise<boolean> {
  const { descriptor, files } = verifyBuild(build);
  if (!(await readDescriptor(store, descriptor))) {
    const stored = await withCompressedCopies(files);
    const record: ReleaseRecord = {
      notes,
      publishedAt: new Date().toISOString(),
      publishedBy: by,
      sizes: await measure(descriptor, (file) => stored.get(file)),
    };
    stored.set(recordFile, asFile(record)).set(descriptorFile, asFile(descriptor));
    if (await store.addRelease(descriptor, stored)) return true;
  }
  if (!isDeepStrictEqual(await readDescriptor(store, descriptor), descriptor)) {
    throw new ReleaseError(
      `${descriptor.app} ${descriptor.release} is already in the store with other contents, and a release never changes.`,
      'conflict',
    );
  }
  return false;
}
