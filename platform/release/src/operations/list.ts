import { isBeingPruned, liveAppOf } from '../live-state';
import { ReleaseError } from '../release-error';
import type { ReleaseName } from '../release-store';
import type { Overview, Releases } from '../releases';
import { traceFault } from '../trace-fault';
import { gateFor } from './ask-gate';
import { catalogueOf, latestFirst } from './catalogue';
import { unknownApp, type ReleaseContext } from './context';

export async function list(
  { store, appliedMigrations, readHealth }: ReleaseContext,
  { app: only, check, health }: Parameters<Releases['list']>[0] = {},
): Promise<Overview> {
  const live = await store.readLive();
  const names = (await store.listReleases()).filter((name) => !isBeingPruned(live, name));
  const known = new Set([...Object.keys(live.apps), ...names.map(({ app }) => app)]);
  if (only !== undefined && !known.has(only)) throw unknownApp(only);

  const catalogue = catalogueOf(store);
  const faultsOf = gateFor(live, catalogue, appliedMigrations);
  // What is live must still be shown while the database is down, so then there is no verdict.
  const verdictOn = (name: ReleaseName) =>
    faultsOf(name).then(
      (faults) => ({ faults }),
      (error: unknown) => {
        if (error instanceof ReleaseError && error.kind === 'unavailable') return {};
        throw error;
      },
    );

  // Nor must a rollback wait for statistics.
  const reported = health ? await readHealth?.(only).catch(() => undefined) : undefined;
  async function healthOf(name: ReleaseName) {
    const own = reported?.find(({ app, release }) => app === name.app && release === name.release);
    const { loads = 0, errors = 0, faults = [] } = own ?? {};
    // Reading source maps is slow, so only one app's faults are traced.
    const traced = [];
    for (const fault of faults)
      traced.push({ ...fault, source: only && (await traceFault(store, name, fault.detail)) });
    return { health: reported ? { loads, errors, faults: traced } : null };
  }

  const apps = (only === undefined ? [...known].sort() : [only]).map(async (app) => {
    const summaries = await Promise.all(
      names.filter((name) => name.app === app).map(catalogue.summarise),
    );
    const releases = summaries
      .filter((summary) => summary !== undefined)
      .sort(latestFirst)
      .map(async (summary) => ({
        ...summary,
        ...(check && (await verdictOn(summary))),
        ...(health && (await healthOf(summary))),
      }));
    return { app, live: liveAppOf(live, app) ?? null, releases: await Promise.all(releases) };
  });
  return { revision: live.revision, apps: await Promise.all(apps) };
}
