import { shellApp } from '@efie/contract/core';
import type { Context } from 'hono';
import { assignCohort } from '../live/canary';
import { findFallback } from '../live/fallback';
import { storeDeadlineMilliseconds } from '../live/last-known';
import type { LiveSite } from '../live/live-site';
import { releasesOf } from '../live/read-live';
import { registryFor } from '../live/registry-for';
import { previewedName } from '../preview/preview-cookie';
import { withinDeadline } from '../within-deadline';
import { failedShellParameter } from './start-script';

async function previewedRelease(site: LiveSite, context: Context) {
  const name = await previewedName(site, context);
  if (!name) return undefined;
  return withinDeadline(site.descriptorOf(name), storeDeadlineMilliseconds).catch(() => undefined);
}

/** What is live, with this browser's preview, its canaries, and a stand-in for a shell that failed. */
export async function visitorsRegistry(site: LiveSite, context: Context) {
  const [{ live }, preview] = await Promise.all([
    site.currentLive(),
    previewedRelease(site, context),
  ]);
  const registry = registryFor(live, { cohort: assignCohort(site, context, live), preview });

  const hasFailed = context.req.query(failedShellParameter) === registry.shell.release;
  if (hasFailed && preview?.app !== shellApp) {
    registry.shell = (await findFallback(site, registry.shell, registry.remotes)) ?? registry.shell;
  }
  const adjusted = site.adjustRegistry(registry);
  // A development build has its app to itself.
  const hot = [adjusted.shell, ...adjusted.remotes].filter(
    (each) => ![registry.shell, ...registry.remotes].includes(each),
  );
  return { registry: adjusted, preview, live: [...releasesOf(live), ...hot] };
}
