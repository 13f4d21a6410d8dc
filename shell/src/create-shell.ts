import type { Boot } from '@efie/contract/core';
import { createAuth } from './features/auth/create-auth';
import { createFirstContent } from './features/remotes/first-content';
import { loadedComponent } from './features/remotes/load-module';
import { reportError } from './features/reports/report-error';
import { createOverlayHistory } from './features/routing/overlay-history';
import { createShellStore } from './store';

/** Everything that lives as long as the tab. The registry is fixed, so a tab keeps its releases. */
export function createShell(boot: Boot) {
  const store = createShellStore();
  return {
    ...boot,
    store,
    auth: createAuth(store, boot.config, (error) => reportError(boot.registry.shell, error)),
    firstContent: createFirstContent(),
    overlays: createOverlayHistory(),
    loadedComponent,
  };
}

export type Shell = ReturnType<typeof createShell>;
