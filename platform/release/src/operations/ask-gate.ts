import type { Descriptor } from '@efie/contract/core';
import { checkEveryMix, type Bystander } from '../gate/check-every-mix';
import type { Fault, Mix } from '../gate/rule';
import { isBeingPruned, liveAppOf, type LiveState } from '../live-state';
import { ReleaseError } from '../release-error';
import type { ReleaseName } from '../release-store';
import { notPublished, type Catalogue } from './catalogue';

/** Gives the database's migrations, by file name without `.sql`. */
export type AppliedMigrations = () => Promise<Iterable<string>>;

/** Renders what a release would show visitors, in place of its app's release in this mix. */
export type TryRendering = (candidate: Descriptor, live: Mix) => Promise<Fault[]>;

export type Move = 'promote' | 'rollback' | 'enable';

/** The apps that are switched on, other than those named. */
export async function bystandersOf(catalogue: Catalogue, { apps }: LiveState, except: string[]) {
  const found = Object.entries(apps)
    .filter(([app, { disabled }]) => !disabled && !except.includes(app))
    .map(async ([app, state]): Promise<Bystander[]> => {
      const current = await catalogue.find({ app, release: state.current });
      const canary = state.canary && (await catalogue.find({ app, release: state.canary.release }));
      if (current) return [{ current, canary: canary ?? undefined }];
      return canary ? [{ current: canary }] : [];
    });
  return (await Promise.all(found)).flat();
}

async function askDatabase(appliedMigrations: AppliedMigrations) {
  try {
    return new Set(await appliedMigrations());
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new ReleaseError(
      `The gate could not ask the database for its migrations, so nothing was changed. ${reason}`,
      'unavailable',
    );
  }
}

const needsMore = (arriving: Descriptor, leaving: Descriptor | undefined) =>
  arriving.migrations.some((name) => !leaving?.migrations.includes(name));

/** The gate for one view of what is live. An app that is switched off is checked as if it were on. */
export function gateFor(
  live: LiveState,
  catalogue: Catalogue,
  applied: AppliedMigrations,
  tryRendering?: TryRendering,
) {
  let migrations: Promise<Set<string>> | undefined;

  return async function faultsOf(name: ReleaseName, move: Move = 'promote'): Promise<Fault[]> {
    const { app } = name;
    const arriving = await catalogue.find(name);
    if (!arriving || isBeingPruned(live, name)) throw notPublished(name);
    const current = move === 'enable' ? undefined : liveAppOf(live, app)?.current;
    const leaving = current ? await catalogue.find({ app, release: current }) : undefined;

    const bystanders = await bystandersOf(catalogue, live, [app]);
    const faults = checkEveryMix(
      bystanders,
      { leaving: leaving ? [leaving] : [], arriving: [arriving] },
      {
        // Asked only when it matters, so that most rollbacks work while the database is down.
        appliedMigrations: needsMore(arriving, leaving)
          ? await (migrations ??= askDatabase(applied))
          : undefined,
        // Switching an app on brings back pages that were live already, whatever they weigh.
        sizeOf: move === 'enable' ? undefined : catalogue.sizeOf,
        isRollback: move === 'rollback',
      },
    );

    // Nothing may delay a rescue, and a release that is already live was tried then.
    if (!tryRendering || faults.length > 0 || move !== 'promote' || arriving === leaving)
      return faults;
    const others = bystanders.map((each) => each.current);
    return tryRendering(arriving, leaving ? [...others, leaving] : others);
  };
}

export function refusal({ app, release }: ReleaseName, faults: Fault[]) {
  const reasons = faults.map(({ rule, message }) => `\n  [${rule}] ${message}`).join('');
  return new ReleaseError(
    `The gate refused ${app} ${release}, and nothing was changed:${reasons}`,
    'refused',
    faults,
  );
}
