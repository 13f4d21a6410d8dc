import { shellApp, type Descriptor, type Registry } from '@efie/contract/core';
import { releaseForCohort } from './canary';
import type { Live } from './read-live';

interface Visitor {
  cohort?: number;
  /** Shown even if its app is switched off or was never live. */
  preview?: Descriptor;
}

const pathsOf = ({ routes, redirects }: Descriptor) => [
  ...routes.map(({ path }) => path),
  ...redirects.map(({ from }) => from),
];

/** Which release of each app one visitor gets. */
export function registryFor(live: Live, { cohort, preview }: Visitor = {}): Registry {
  const others = live.remotes.filter(({ current }) => current.app !== preview?.app);
  const remotes = others
    .filter(({ disabled }) => !disabled)
    .map((app) => releaseForCohort(app, cohort));
  if (preview && preview.app !== shellApp) remotes.push(preview);

  return {
    revision: live.revision,
    shell: preview?.app === shellApp ? preview : releaseForCohort(live.shell, cohort),
    remotes,
    unavailable: others.flatMap(({ current, disabled }) => (disabled ? pathsOf(current) : [])),
  };
}
