import type { Descriptor } from '@efie/contract/core';
import { sampleBuild, temporaryFolder } from '.';
import { folderStore } from '../folder-store';
import { localReleases } from '../operations/local-releases';
import type { ReleaseStore } from '../release-store';

/** An operator on a real folder store, whose database has the migrations in `applied`. */
export function testStore() {
  const folder = temporaryFolder();
  const store = folderStore(folder.path);
  const applied: string[] = [];
  const operate = (through: ReleaseStore) =>
    localReleases({
      store: through,
      actor: { kind: 'operator', name: 'ama@example.com' },
      appliedMigrations: () => Promise.resolve(applied),
    });
  const releases = operate(store);

  async function add(app: string, release: string, fields: Partial<Descriptor> = {}) {
    await releases.publish(sampleBuild({ app, release, ...fields }));
    return { app, release };
  }

  /** An operator who, between deciding and writing, is overtaken once by `rival`. */
  function overtakenBy(rival: () => Promise<unknown>) {
    let overtaking: Promise<unknown> | undefined;
    return operate({
      ...store,
      writeLive: (next) => (overtaking ??= rival()).then(() => store.writeLive(next)),
    });
  }

  return {
    folder,
    store,
    applied,
    releases,
    operate,
    overtakenBy,
    add,
    promoteNew: async (...release: Parameters<typeof add>) =>
      releases.promote(await add(...release), { confirm: true }),
    stateOf: async (app: string) => (await store.readLive()).apps[app],
  };
}
