import type { Descriptor } from '@efie/contract/core';
import { descriptorFile, parseDescriptor } from './parse-descriptor';
import type { ReleaseName, ReleaseStore } from './release-store';

export async function readDescriptor(
  store: ReleaseStore,
  name: ReleaseName,
): Promise<Descriptor | undefined> {
  const content = await store.readFile(name, descriptorFile);
  return content && parseDescriptor(content.toString());
}
