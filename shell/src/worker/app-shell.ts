import { offlineRoute } from '@efie/contract/core';
import { bootIn, appShellCache, keptAttribute, versionOf } from '../features/offline/worker-terms';
import { keepFilesOfAppShell } from './files';
import { keptBoot } from './kept-boot';
import { turnDeadline } from './turns';

/**
 * The app shell is the only HTML that is kept: the offline page's, which names the live releases and
 * holds no data. So the copies can never be of more than one mix of releases, the latest one seen.
 */
export async function renewAppShell(tabsVersion: string) {
  const kept = await keptBoot();
  if (kept && versionOf(kept) === tabsVersion) return;

  // Before anything can fail: no app shell is better than one of a release that was rolled back.
  await caches.delete(appShellCache);
  const response = await fetch(offlineRoute, { signal: turnDeadline() });
  // A preview is sent as not to be stored.
  if (!response.ok || response.headers.get('cache-control')?.includes('no-store')) return;

  const page = await response.text();
  await keepFilesOfAppShell(page, bootIn(page));

  const headers = new Headers(response.headers);
  for (const name of ['content-encoding', 'content-length', 'vary']) headers.delete(name);
  const appShell = new Response(page.replace('<html', `<html ${keptAttribute}`), { headers });
  await (await caches.open(appShellCache)).put(offlineRoute, appShell);
}
