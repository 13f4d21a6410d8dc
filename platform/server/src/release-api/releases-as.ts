import type { ReleaseHealth, SiteConfig } from '@efie/contract/core';
import { localReleases } from '@efie/release';
import { callAsVisitor } from '../call-as-visitor';
import { tryRendering } from '../rendering/try-rendering';
import { serviceOf } from '../service-of';
import type { SiteOptions } from '../site-options';

/** The operations on this site's releases, recorded under a name. With `config` the gate renders too. */
export function releasesAs(
  who: { name: string; isAutomatic?: boolean },
  site: SiteOptions,
  config?: SiteConfig,
) {
  const { store } = site;
  const call = serviceOf(site);
  return localReleases({
    store,
    actor: { kind: 'operator', ...who },
    appliedMigrations: async () => (await call('applied_migrations')) as string[],
    readHealth: async (app_name) => (await call('release_health', { app_name })) as ReleaseHealth[],
    tryRendering:
      config &&
      tryRendering({
        store,
        config,
        ask: (name, values) => callAsVisitor(site, name, values, { deadlineMilliseconds: 10_000 }),
      }),
  });
}
