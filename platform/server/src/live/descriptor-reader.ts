import type { Descriptor } from '@efie/contract/core';
import { readDescriptor, ReleaseError, type ReleaseName, type ReleaseStore } from '@efie/release';

const mostRemembered = 200;

export const keyOf = ({ app, release }: ReleaseName) => `${app}/${release}`;

/** Nothing for a release that is missing or damaged. Throws when the store cannot say. */
export type DescriptorOf = (name: ReleaseName) => Promise<Descriptor | undefined>;

/** A release never changes, so its descriptor is read once. */
export function descriptorReader(store: ReleaseStore): DescriptorOf {
  const known = new Map<string, Descriptor>();

  return async (name) => {
    const descriptor =
      known.get(keyOf(name)) ??
      (await readDescriptor(store, name).catch((error: unknown) => {
        if (error instanceof ReleaseError && error.kind === 'invalid') return undefined;
        throw error;
      }));
    if (known.size >= mostRemembered) known.clear();
    if (descriptor) known.set(keyOf(name), descriptor);
    return descriptor;
  };
}
