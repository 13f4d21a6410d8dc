import { offlineRoute, type Boot } from '@efie/contract/core';
import { bootIn, appShellCache, versionOf } from './worker-terms';

/** A tab that was opened from the copies may be running a release that has been rolled back since. */
export async function leaveOldReleases(boot: Boot) {
  const response = await fetch(offlineRoute);
  if (response.status >= 500) throw new Error('The server cannot say what is live.');
  if (versionOf(bootIn(await response.text())) === versionOf(boot)) return;

  // Or a slow network would have the worker open the same releases again.
  await caches.delete(appShellCache);
  location.reload();
}
