import { teamOf } from '@efie/contract/core';
import { integrityOf, migrationsFile, readDescriptor, ReleaseError } from '@efie/release';
import type { ReleaseName, ReleaseStore } from '@efie/release';
import { z } from 'zod';

/** The SQL that a published release carries, by file name. */
export async function carriedMigrations(store: ReleaseStore, name: ReleaseName) {
  const release = `${name.app} ${name.release}`;
  const hash = (await readDescriptor(store, name))?.files[migrationsFile];
  const content = await store.readFile(name, migrationsFile);
  if (!content || integrityOf(content) !== hash) {
    throw new ReleaseError(`The store has no whole copy of the migrations of ${release}.`);
  }

  // A team's token can publish any bytes, and these names become paths.
  const team = teamOf(name.app);
  const ownName = z.string().regex(new RegExp(`^\\d+_${team}_[\\w-]+$`));
  const { data } = z.record(ownName, z.string()).safeParse(JSON.parse(content.toString()));
  if (!data) throw new ReleaseError(`${release} carries a migration that is not ${team}'s.`);
  return new Map(Object.entries(data).map(([migration, sql]) => [`${migration}.sql`, sql]));
}
