import type { Descriptor } from '@efie/contract/core';
import { checkMix, liveAppOf, type ReleaseName } from '@efie/release';
import { withinDeadline } from '../within-deadline';
import { storeDeadlineMilliseconds } from './last-known';
import type { LiveSite } from './live-site';

async function find({ store, descriptorOf }: LiveSite, failed: ReleaseName, others: ReleaseName[]) {
  const live = liveAppOf(await store.readLive(), failed.app);
  if (!live || live.disabled) return undefined;

  // A canary, or a release replaced since the tab opened, gives way to what is live now.
  const release = failed.release === live.current ? live.previous : live.current;
  if (!release || live.rolledBack.includes(release)) return undefined;

  const [standIn, original, ...rest] = await Promise.all(
    [{ app: failed.app, release }, failed, ...others].map(descriptorOf),
  );
  const mix = rest.filter((descriptor) => descriptor !== undefined);
  if (!standIn || mix.length < rest.length) return undefined;

  // It is or was live, so the database has its migrations and it is within the size budget.
  const faults = checkMix(original ? [...mix, original] : mix, [...mix, standIn]);
  return faults.length === 0 ? standIn : undefined;
}

/**
 * The release that may stand in for one that will not load, beside the others that the tab has.
 * Only the store knows what has been rolled back, so there is none while it cannot be read.
 */
export function findFallback(
  site: LiveSite,
  failed: ReleaseName,
  mix: ReleaseName[],
): Promise<Descriptor | undefined> {
  const others = mix.filter(({ app }) => app !== failed.app);
  return withinDeadline(find(site, failed, others), storeDeadlineMilliseconds).catch(
    (error: unknown) => {
      site.log(`No fallback for ${failed.app} could be looked for: ${String(error)}`);
      return undefined;
    },
  );
}
