import { liveAppOf, ReleaseError, type Releases, type ReleaseStore } from '@efie/release';
import type { ServiceCall } from '../mail/service-calls';

const freshForMilliseconds = 24 * 60 * 60 * 1000;

/** The canary, or a promotion of the last day. What a rollback has returned to is never on trial. */
async function onTrial(store: ReleaseStore, releases: Releases, app: string) {
  const live = liveAppOf(await store.readLive(), app);
  const { canary, current, previous } = live ?? {};
  const [release, earlier] = canary ? [canary.release, current] : [current, previous];
  if (!release || !earlier) return undefined;

  const actions = canary ? ['canary'] : ['promote', 'rollback'];
  const change = (await releases.history({ app })).find(({ action }) => actions.includes(action));
  if (!change || change.action === 'rollback') return undefined;
  const isFresh = Date.now() - Date.parse(change.at) < freshForMilliseconds;
  return canary || isFresh ? { release, earlier, since: change.at } : undefined;
}

/** Rolls an app back, through the gate, if its newest release crashes clearly more than the one before. */
export async function undoBadRelease(
  store: ReleaseStore,
  releases: Releases,
  call: ServiceCall,
  app: string,
) {
  const trial = await onTrial(store, releases, app);
  if (!trial) return;
  const { release, earlier, since } = trial;
  const named = { app_name: app, release_id: release };
  if (!(await call('is_crashing', { ...named, earlier_id: earlier, since }))) return;

  const result = await releases.rollback(app, release).then(
    () => ({
      outcome: `It has been rolled back, and everyone now gets ${earlier}.`,
      is_undone: true,
    }),
    (error: unknown) => {
      // Another server, or a person, has seen to it.
      if (error instanceof ReleaseError && error.kind === 'conflict') return undefined;
      return {
        outcome: `It is still live, because it could not be rolled back. ${(error as Error).message}`,
      };
    },
  );
  if (result) await call('report_crashing_release', { ...named, ...result });
}
