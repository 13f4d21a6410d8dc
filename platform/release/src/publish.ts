import { isDeepStrictEqual } from 'node:util';
import { encodings, isCompressible } from './encodings';
import { descriptorFile } from './parse-descriptor';
import type { Build } from './read-build';
import { readDescriptor } from './read-descriptor';
import { ReleaseError } from './release-error';
import type { ReleaseStore } from './release-store';

async function withCompressedCopies(files: Map<string, Buffer>) {
  const copies = [...files]
    .filter(([name]) => isCompressible(name))
    .flatMap(([name, content]) =>
      encodings.map(async ({ suffix, encode }) => [name + suffix, await encode(content)] as const),
    );
  return new Map([...files, ...(await Promise.all(copies))]);
}

/** Puts a build in the store without making it live. Publishing the same build again does nothing. */
export async function publish(store: ReleaseStore, { descriptor, files }: Build): Promise<void> {
  if (!(await readDescriptor(store, descriptor))) {
    const stored = await withCompressedCopies(files);
    stored.set(descriptorFile, Buffer.from(JSON.stringify(descriptor, null, 2)));
    if (await store.addRelease(descriptor, stored)) return;
  }
  if (!isDeepStrictEqual(await readDescriptor(store, descriptor), descriptor)) {
    throw new ReleaseError(
      `${descriptor.app} ${descriptor.release} is already in the store with other contents, and a release never changes.`,
    );
  }
}
