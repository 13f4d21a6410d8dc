import type { Descriptor, Registry } from '@efie/contract/core';
import { siteChoices } from '../appearance/site-choices';
import { databaseHealth } from '../database-health';
import type { SiteOptions } from '../site-options';
import { readChecked } from './checked-file';
import { descriptorReader } from './descriptor-reader';
import { keptFiles } from './kept-files';
import { orLastKnown } from './last-known';
import { readLive, releasesOf } from './read-live';

/** The options, with what this server remembers of the store and the database. */
export function liveSite(options: SiteOptions) {
  const { store, log, adjustRegistry = (registry: Registry) => registry } = options;
  const descriptorOf = descriptorReader(store);
  const files = keptFiles(store);
  const read = orLastKnown(() => readLive(store, descriptorOf, log), log);
  let hasReadStore = false;

  async function currentLive() {
    const { value: live, isFresh } = await read();
    hasReadStore = true;
    if (isFresh) files.keepOnly(releasesOf(live));
    return { live, isFresh };
  }

  return {
    ...options,
    adjustRegistry,
    descriptorOf,
    files,
    /** A live release's file, from memory once it has been fetched ahead. */
    readText: async (release: Descriptor, file: string) =>
      Object.hasOwn(release.files, file)
        ? (files.get(release, file) ?? (await readChecked(store, release, file)))?.plain.toString()
        : undefined,
    currentLive,
    hasReadStore: () => hasReadStore,
    askDatabase: databaseHealth(options),
    choices: siteChoices(options),
  };
}

export type LiveSite = ReturnType<typeof liveSite>;
