import type { LiveApp } from '../live-state';

// Each gives an app's next state. None asks whether the step is allowed.

/** The live state is read for every page, so its lists are bounded. */
const remembered = 20;

const without = (releases: string[], release: string) => releases.filter((id) => id !== release);

export const earlierOf = ({ previous, older }: LiveApp) => (previous ? [previous, ...older] : []);

export function withEarlier(app: LiveApp, releases: string[]): LiveApp {
  const [previous = null, ...older] = releases
    .filter((release) => release !== app.current && !app.rolledBack.includes(release))
    .slice(0, remembered);
  return { ...app, previous, older };
}

const withRolledBack = (app: LiveApp, release: string): LiveApp => ({
  ...app,
  rolledBack: [release, ...without(app.rolledBack, release)].slice(0, remembered),
});

export function promoted(
  app: LiveApp | undefined,
  release: string,
  setBy: LiveApp['setBy'],
): LiveApp {
  const chosen = { current: release, setBy, canary: null };
  if (!app) return { ...chosen, previous: null, older: [], rolledBack: [], disabled: false };
  const next = { ...app, ...chosen, rolledBack: without(app.rolledBack, release) };
  return withEarlier(next, [app.current, ...earlierOf(app)]);
}

export const withCanary = (app: LiveApp, release: string, percent: number): LiveApp => ({
  ...app,
  canary: { release, percent },
  rolledBack: without(app.rolledBack, release),
});

export const canaryWithdrawn = (app: LiveApp, release: string): LiveApp =>
  withEarlier({ ...withRolledBack(app, release), canary: null }, earlierOf(app));

export const rolledBackTo = (app: LiveApp, release: string, setBy: LiveApp['setBy']): LiveApp =>
  withEarlier({ ...withRolledBack(app, app.current), current: release, setBy }, earlierOf(app));
