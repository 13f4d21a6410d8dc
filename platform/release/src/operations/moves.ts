import { shellApp } from '@efie/contract/core';
import { canaryPercent, liveAppOf, type LiveApp, type LiveState } from '../live-state';
import { ReleaseError } from '../release-error';
import type { ReleaseName } from '../release-store';
import type { Confirmation, Outcome } from '../releases';
import { canaryWithdrawn, promoted, rolledBackTo, withCanary } from './app-steps';
import { gateFor, refusal, type Move } from './ask-gate';
import { catalogueOf } from './catalogue';
import { changeLive, type Step } from './change-live';
import { demand, type ReleaseContext } from './context';

type Decision = [next: LiveApp, change: Omit<Step['changes'][number], 'app'>] | undefined;

function requireLive(live: LiveState, app: string): LiveApp {
  const found = liveAppOf(live, app);
  if (found) return found;
  throw new ReleaseError(`No release of ${app} is live.`, 'not-found');
}

const conflict = (message: string) => new ReleaseError(message, 'conflict');

const withdrawal = (state: LiveApp, release: string): Decision => [
  canaryWithdrawn(state, release),
  { action: 'end-canary', release },
];

function requireConfirmation(
  live: LiveState,
  { app, release }: ReleaseName,
  { confirm }: Confirmation = {},
) {
  if (confirm || !liveAppOf(live, app)?.rolledBack.includes(release)) return;
  throw conflict(`${app} ${release} was rolled back. To give it to visitors again, add --confirm.`);
}

/** The operations that change one app. */
export function moves({ store, actor, appliedMigrations, tryRendering }: ReleaseContext) {
  async function changeApp(
    app: string,
    decide: (live: LiveState) => Decision | Promise<Decision>,
  ): Promise<Outcome> {
    const { changed, state } = await changeLive(store, actor, async (live) => {
      const decision = await decide(live);
      return decision && { apps: { [app]: decision[0] }, changes: [{ app, ...decision[1] }] };
    });
    return { changed, revision: state.revision, app, live: requireLive(state, app) };
  }

  async function passGate(live: LiveState, name: ReleaseName, move?: Move) {
    const faultsOf = gateFor(live, catalogueOf(store), appliedMigrations, tryRendering);
    const faults = await faultsOf(name, move);
    if (faults.length > 0) throw refusal(name, faults);
  }

  return {
    promote: ({ app, release }: ReleaseName, options?: Confirmation) =>
      changeApp(app, async (live) => {
        requireConfirmation(live, { app, release }, options);
        await passGate(live, { app, release });
        const state = liveAppOf(live, app);
        const isCurrent = state?.current === release;
        if (isCurrent && !state.canary && state.setBy === actor.kind) return undefined;
        const from = isCurrent ? undefined : state?.current;
        return [promoted(state, release, actor.kind), { action: 'promote', release, from }];
      }),

    canary: ({ app, release }: ReleaseName, percent: number, options?: Confirmation) =>
      changeApp(app, async (live) => {
        demand(canaryPercent, percent, "A canary's share must be a whole number from 1 to 99.");
        requireConfirmation(live, { app, release }, options);
        const state = requireLive(live, app);
        if (state.current === release)
          throw conflict(`${app} ${release} is live for everyone already.`);
        if (state.canary?.release === release && state.canary.percent === percent) return undefined;
        await passGate(live, { app, release });
        return [withCanary(state, release, percent), { action: 'canary', release, percent }];
      }),

    // Its visitors get a mix that the others have already, so there is nothing for the gate to find.
    endCanary: (app: string) =>
      changeApp(app, (live) => {
        const state = requireLive(live, app);
        return state.canary ? withdrawal(state, state.canary.release) : undefined;
      }),

    rollback(app: string, meant?: string) {
      return changeApp(app, async (live) => {
        const state = requireLive(live, app);
        // Two people who undo the same release at once must not go back two steps.
        const newest = state.canary?.release ?? state.current;
        if ((meant ??= newest) !== newest) {
          throw conflict(
            `Someone else changed ${app} just now, and ${newest} is live. Look again first.`,
          );
        }
        if (state.canary) return withdrawal(state, state.canary.release);

        const { previous: release, current: from } = state;
        if (!release) throw conflict(`${app} has no earlier release to return to.`);
        await passGate(live, { app, release }, 'rollback');
        // Nobody has chosen this release, so a later start may still bring the fix.
        const setBy = 'isAutomatic' in actor && actor.isAutomatic ? state.setBy : 'operator';
        return [rolledBackTo(state, release, setBy), { action: 'rollback', release, from }];
      });
    },

    disable: (app: string) =>
      changeApp(app, (live) => {
        if (app === shellApp) {
          throw conflict(
            'The shell cannot be switched off: it holds every page and the release console. Roll it back instead.',
          );
        }
        const state = requireLive(live, app);
        if (state.disabled) return undefined;
        return [
          { ...state, disabled: true },
          { action: 'disable', release: state.current },
        ];
      }),

    // The others may have moved on while it was off.
    enable: (app: string) =>
      changeApp(app, async (live) => {
        const state = requireLive(live, app);
        if (!state.disabled) return undefined;
        await passGate(live, { app, release: state.current }, 'enable');
        if (state.canary) await passGate(live, { app, release: state.canary.release }, 'enable');
        return [
          { ...state, disabled: false },
          { action: 'enable', release: state.current },
        ];
      }),
  };
}
