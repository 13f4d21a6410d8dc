import { shellApp, type Descriptor } from '@efie/contract/core';
import { checkEveryMix } from '../gate/check-every-mix';
import { checkMix } from '../gate/check-mix';
import { isBeingPruned, liveAppOf, type LiveState } from '../live-state';
import type { ReleaseStore } from '../release-store';
import { promoted } from './app-steps';
import { bystandersOf } from './ask-gate';
import { catalogueOf, type Catalogue } from './catalogue';
import { changeLive } from './change-live';

/** Why a start may not even try to make a build live. */
function whyHeld(live: LiveState, build: Descriptor) {
  const state = liveAppOf(live, build.app);
  if (state?.setBy === 'operator') return ', which an operator chose';
  if (state?.canary) return ' while it has a canary';
  if (state?.rolledBack.includes(build.release)) return ', because its build was rolled back';
  return isBeingPruned(live, build) ? ', because its build is being pruned' : undefined;
}

async function swapFaults(catalogue: Catalogue, live: LiveState, arriving: Descriptor[]) {
  const isOn = ({ app }: Descriptor) => !liveAppOf(live, app)?.disabled;
  const names = arriving.map(({ app }) => app);
  const leaving = await bystandersOf(
    catalogue,
    live,
    Object.keys(live.apps).filter((app) => !names.includes(app)),
  );
  return checkEveryMix(await bystandersOf(catalogue, live, names), {
    leaving: leaving.map(({ current }) => current),
    arriving: arriving.filter(isOn),
  });
}

async function planStart(catalogue: Catalogue, live: LiveState, builds: Descriptor[]) {
  const staysOn = ({ app }: Descriptor) => {
    const current = liveAppOf(live, app)?.current;
    return current ? `${app} stays on ${current}` : `${app} is not made live`;
  };
  const fresh = builds.filter(({ app, release }) => liveAppOf(live, app)?.current !== release);
  const free = fresh.filter((build) => !whyHeld(live, build));
  const notices = fresh
    .filter((build) => !free.includes(build))
    .map((build) => `${staysOn(build)}${whyHeld(live, build)}`);

  // Faults among the builds themselves are the developer's to see, and holding some back repairs none.
  const running = (await bystandersOf(catalogue, live, [])).map(({ current }) => current);
  const sameApps = running.filter(({ app }) => builds.some((build) => build.app === app));
  const own = checkMix(sameApps, builds).map(({ message }) => message);
  const faultsOf = async (arriving: Descriptor[]) =>
    (await swapFaults(catalogue, live, arriving)).map(({ message }) => message);
  const harmOf = async (arriving: Descriptor[]) =>
    (await faultsOf(arriving)).filter((message) => !own.includes(message));

  let chosen = free;
  if ((await harmOf(free)).length > 0) {
    // Without a shell there is no site at all.
    chosen = free.filter(({ app }) => app === shellApp && !liveAppOf(live, app));
    const unavoidable = await harmOf(chosen);
    const harmOfAdding = async (build: Descriptor) =>
      (await harmOf([...chosen, build])).filter((message) => !unavoidable.includes(message));
    const waiting = () => free.filter((build) => !chosen.includes(build));

    // One build can clear the way for another, so go round until none gets through.
    for (let before = -1; chosen.length > before;) {
      before = chosen.length;
      for (const build of waiting()) {
        if ((await harmOfAdding(build)).length === 0) chosen.push(build);
      }
    }
    for (const build of waiting()) {
      const reasons = (await harmOfAdding(build)).join(' ');
      notices.push(
        `${staysOn(build)}, because its new build does not fit what is live: ${reasons}`,
      );
    }
  }
  const warnings = (await faultsOf(chosen)).map((message) => `Warning: ${message}`);
  return { chosen, notices: [...notices, ...warnings] };
}

/**
 * Makes a checkout's published builds live in one step, except where an operator has chosen a release
 * or a build would break one that stays. Gives a line about each exception. A start applies its own
 * migrations and serves its builds at any size, so those two rules are not asked.
 */
export async function startWith(store: ReleaseStore, builds: Descriptor[]): Promise<string[]> {
  let notices: string[] = [];
  await changeLive(store, { kind: 'start' }, async (live) => {
    const catalogue = catalogueOf(store);
    const stored = await Promise.all(builds.map(catalogue.find));
    const plan = await planStart(
      catalogue,
      live,
      stored.filter((build) => build !== undefined),
    );
    notices = plan.notices;
    if (plan.chosen.length === 0) return undefined;

    const steps = plan.chosen.map(({ app, release }) => ({
      app,
      release,
      state: liveAppOf(live, app),
    }));
    return {
      apps: Object.fromEntries(
        steps.map(({ app, release, state }) => [app, promoted(state, release, 'start')]),
      ),
      changes: steps.map(({ app, release, state }) => ({
        action: 'promote',
        app,
        release,
        from: state?.current,
      })),
    };
  });
  return notices;
}
