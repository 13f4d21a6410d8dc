import type { ConsoleApp, ConsoleView } from '@efie/contract/core';
import type { AppOverview } from '@efie/release';
import type { Caller } from './caller';
import { holdsRight } from './releaser';

/** What is live is public, so every app shows that. The rest is for those who may release it. */
export async function consoleView(
  { releaser, releases }: Caller,
  only?: string,
): Promise<ConsoleView> {
  const { apps } = await releases.list({ app: only, check: only !== undefined, health: true });

  function describe({ app, live, releases: published }: AppOverview): ConsoleApp {
    const mayRelease = holdsRight(releaser, app);
    const shown = mayRelease ? published : [];
    return { app, mayRelease, live, releases: shown.map((each) => ({ health: null, ...each })) };
  }

  const unpublished = releaser.apps
    .filter((app) => only === undefined && !apps.some((known) => known.app === app))
    .map((app) => ({ app, live: null, releases: [] }));
  return { isAdmin: releaser.isAdmin, apps: [...apps, ...unpublished].map(describe) };
}
