import { releaseUrl, tagHookName, type Descriptor, type Registry } from '@efie/contract/core';
import { aimTag, type FileTag } from './file-tag';

// A well-formed hash that no file has: one that no live release lists must not run.
const unknownFile = `sha256-${'A'.repeat(43)}=`;

const hashes = new Map<string, string>();

export function admitFiles(descriptor: Descriptor) {
  for (const [file, hash] of Object.entries(descriptor.files)) {
    hashes.set(releaseUrl(descriptor, file), hash);
  }
}

/** Gives a hash to each script and stylesheet that an app loads for itself, such as the map's. */
export function checkLazyFiles({ shell, remotes }: Registry) {
  [shell, ...remotes].forEach(admitFiles);

  function check(tag: FileTag) {
    const { pathname } = new URL(tag instanceof HTMLScriptElement ? tag.src : tag.href);
    aimTag(tag, pathname, hashes.get(pathname) ?? unknownFile);
  }
  Object.assign(window, { [tagHookName]: check });
}
