import type { Descriptor } from '@efie/contract/core';
import { isServed, type ReleaseName, type ReleaseStore } from '@efie/release';
import { readChecked, type CheckedFile } from './checked-file';
import { keyOf } from './descriptor-reader';

/**
 * Holds the live releases' files in memory, a few megabytes, because the last registry is no use
 * without them when the store is unreachable. They are fetched ahead, for pages that nobody has opened yet.
 */
export function keptFiles(store: ReleaseStore) {
  const kept = new Map<string, Map<string, CheckedFile>>();
  const fetched = new Set<string>();

  async function fill(release: Descriptor) {
    const files = kept.get(keyOf(release)) ?? new Map<string, CheckedFile>();
    kept.set(keyOf(release), files);
    for (const file of Object.keys(release.files).filter(isServed)) {
      const checked = files.get(file) ?? (await readChecked(store, release, file));
      if (checked) files.set(file, checked);
    }
  }

  return {
    get: (name: ReleaseName, file: string) => kept.get(keyOf(name))?.get(file),

    /** Keeps these releases and no others. What the store fails to give is asked for next time. */
    keepOnly(releases: Descriptor[]) {
      const wanted = new Set(releases.map(keyOf));
      for (const key of [...kept.keys()].filter((key) => !wanted.has(key))) {
        kept.delete(key);
        fetched.delete(key);
      }
      for (const release of releases.filter((each) => !fetched.has(keyOf(each)))) {
        fetched.add(keyOf(release));
        fill(release).catch(() => fetched.delete(keyOf(release)));
      }
    },
  };
}
