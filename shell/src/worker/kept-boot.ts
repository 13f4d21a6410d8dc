import { offlineRoute, type Boot } from '@efie/contract/core';
import { bootIn, appShellCache } from '../features/offline/worker-terms';

/** The settings and releases of the app shell. Without an app shell the worker keeps nothing. */
export async function keptBoot(): Promise<Boot | undefined> {
  const appShell = await caches.match(offlineRoute, { cacheName: appShellCache });
  return appShell && bootIn(await appShell.text());
}

export const appsOf = ({ registry }: Boot) => [registry.shell, ...registry.remotes];
