import type { Descriptor } from '@efie/contract/core';
import { encodings, integrityOf, isCompressible, type ReleaseStore } from '@efie/release';

export interface CheckedFile {
  plain: Buffer;
  /** The compressed copies that unpack to the same bytes, best first. */
  packed: { encoding: string; content: Buffer }[];
}

/** Nothing if the stored bytes are not the release's. */
export async function readChecked(
  store: ReleaseStore,
  release: Descriptor,
  file: string,
): Promise<CheckedFile | undefined> {
  const plain = await store.readFile(release, file);
  if (!plain || integrityOf(plain) !== release.files[file]) return undefined;

  const packed = [];
  for (const { name, suffix, decode } of isCompressible(file) ? encodings : []) {
    const content = await store.readFile(release, file + suffix);
    const unpacked = content && (await decode(content).catch(() => undefined));
    if (content && unpacked?.equals(plain)) packed.push({ encoding: name, content });
  }
  return { plain, packed };
}
