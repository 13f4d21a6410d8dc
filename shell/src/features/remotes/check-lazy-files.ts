import { releaseUrl, tagHookName, type Registry } from '@efie/contract/core';
import { aimTag, type FileTag } from './file-tag';

// A well-formed hash that no file has: one that no live release lists must not run.
const unknownFile = `sha256-${'A'.repeat(43)}=`;

/** Gives a hash to each script and stylesheet that an app loads for itself, such as the map's. */
export function checkLazyFiles({ shell, remotes }: Registry) {
  const hashes = new Map(
    [shell, ...remotes].flatMap((descriptor) =>
      Object.entries(descriptor.files).map(([file, hash]) => [releaseUrl(descriptor, file), hash]),
    ),
  );

  function check(tag: FileTag) {
    const { pathname } = new URL(tag instanceof HTMLScriptElement ? tag.src : tag.href);
    aimTag(tag, pathname, hashes.get(pathname) ?? unknownFile);
  }
  Object.assign(window, { [tagHookName]: check });
}
