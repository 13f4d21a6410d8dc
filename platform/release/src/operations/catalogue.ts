import { filesFor, type Descriptor } from '@efie/contract/core';
import { scriptBytes } from '../gate/size';
import { readDescriptor } from '../read-descriptor';
import { ReleaseError } from '../release-error';
import { readRecord, type ReleaseRecord } from '../release-record';
import type { ReleaseName, ReleaseStore } from '../release-store';
import type { PublishedRelease } from '../releases';

export const keyOf = ({ app, release }: ReleaseName) => `${app}/${release}`;

/** Reads each release once. Make one for each view of what is live, since a prune can remove them. */
export function catalogueOf(store: ReleaseStore) {
  const descriptors = new Map<string, Promise<Descriptor | undefined>>();
  const records = new Map<string, ReleaseRecord>();

  async function load(name: ReleaseName) {
    // The server leaves out an app whose descriptor is damaged, and so does the gate.
    const descriptor = await readDescriptor(store, name).catch((error: unknown) => {
      if (error instanceof ReleaseError && error.kind === 'invalid') return undefined;
      throw error;
    });
    if (descriptor) records.set(keyOf(name), await readRecord(store, descriptor));
    return descriptor;
  }

  function find(name: ReleaseName) {
    const found = descriptors.get(keyOf(name)) ?? load(name);
    descriptors.set(keyOf(name), found);
    return found;
  }

  /** For a release that was found here. */
  const sizeOf = (release: ReleaseName, file: string) =>
    records.get(keyOf(release))?.sizes[file] ?? 0;

  async function summarise(name: ReleaseName): Promise<PublishedRelease | undefined> {
    const descriptor = await find(name);
    const record = records.get(keyOf(name));
    if (!descriptor || !record) return undefined;

    const { sizes, ...details } = record;
    const pages = descriptor.routes.map(({ module }) => filesFor(descriptor, module));
    const loads = [descriptor.entry, ...pages].map((files) =>
      scriptBytes(descriptor, files, sizeOf),
    );
    return {
      app: name.app,
      release: name.release,
      ...details,
      bytes: Object.values(sizes).reduce((total, bytes) => total + bytes, 0),
      firstLoadBytes: Math.max(...loads),
    };
  }

  return { find, sizeOf, summarise };
}

export type Catalogue = ReturnType<typeof catalogueOf>;

export const latestFirst = (first: PublishedRelease, second: PublishedRelease) =>
  second.publishedAt.localeCompare(first.publishedAt) ||
  second.release.localeCompare(first.release);

export const notPublished = ({ app, release }: ReleaseName) =>
  new ReleaseError(
    `${app} ${release} has not been published, or is no longer in the store.`,
    'not-found',
  );
