import type { ConsoleApp, ConsoleView } from '@efie/contract/core';
import type { AppOverview } from '@efie/release';
import { readReleaseHealth } from '../reports/release-health';
import { serviceOf } from '../service-of';
import type { Caller } from './caller';
import { holdsRight } from './releaser';

const unused = { loads: 0, errors: 0, faults: [] };

/** What is live is public, so every app shows that. The rest is for those who may release it. */
export async function consoleView(caller: Caller, only?: string): Promise<ConsoleView> {
  const { site, releaser, releases } = caller;
  const [{ apps }, health] = await Promise.all([
    releases.list({ app: only, check: only !== undefined }),
    // A rollback must not wait for statistics.
    readReleaseHealth(serviceOf(site), only).catch((error: unknown) => {
      site.log(`The console was served without loads and errors: ${String(error)}`);
    }),
  ]);

  const healthOf = (app: string, release: string) =>
    health ? (health.find((row) => row.app === app && row.release === release) ?? unused) : null;

  function describe({ app, live, releases: published }: AppOverview): ConsoleApp {
    const mayRelease = holdsRight(releaser, app);
    const shown = mayRelease ? published : [];
    return {
      app,
      mayRelease,
      live,
      releases: shown.map((release) => ({ ...release, health: healthOf(app, release.release) })),
    };
  }

  const unpublished = releaser.apps
    .filter((app) => only === undefined && !apps.some((known) => known.app === app))
    .map((app) => ({ app, live: null, releases: [] }));
  return { isAdmin: releaser.isAdmin, apps: [...apps, ...unpublished].map(describe) };
}
