import { z } from 'zod';
import { isBeingPruned } from '../live-state';
import { publish } from '../publish';
import { ReleaseError } from '../release-error';
import type { Releases } from '../releases';
import { gateFor } from './ask-gate';
import { catalogueOf, notPublished } from './catalogue';
import { nameOf } from './change-live';
import { demand, type ReleaseContext } from './context';
import { history } from './history';
import { list } from './list';
import { moves } from './moves';
import { prune } from './prune';

/** The operations on a store that this process can reach. Whoever calls has checked the actor's rights. */
export function localReleases(context: ReleaseContext): Releases {
  const { store, actor, appliedMigrations, tryRendering } = context;
  return {
    ...moves(context),
    list: (options) => list(context, options),
    history: (options) => history(store, options),
    prune: (options) => prune(context, options),

    async publish(build, { notes = '' } = {}) {
      demand(z.string().max(2000), notes, 'Notes can be up to 2000 characters long.');
      const { app, release } = build.descriptor;
      if (isBeingPruned(await store.readLive(), { app, release })) {
        throw new ReleaseError(
          `${app} ${release} is being pruned. Publish it again once a prune has finished.`,
          'conflict',
        );
      }
      const isNew = await publish(store, build, { notes: notes.trim(), by: nameOf(actor) });
      const summary = await catalogueOf(store).summarise({ app, release });
      if (!summary) throw notPublished({ app, release });
      return { ...summary, isNew };
    },

    async check({ app, release }) {
      const live = await store.readLive();
      const faultsOf = gateFor(live, catalogueOf(store), appliedMigrations, tryRendering);
      const faults = await faultsOf({ app, release });
      return { app, release, passed: faults.length === 0, faults };
    },
  };
}
