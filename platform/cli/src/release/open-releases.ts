import { localReleases, ReleaseError, siteReleases, type Releases } from '@efie/release';
import { existsSync } from 'node:fs';
import { withService } from '../admin/with-service';
import { refuseNewerFolder } from '../data-version';
import { openStore } from '../open-store';
import { readSettings, type Settings } from '../settings';
import { renderingFaults } from './rendering-faults';

async function askDatabase<Answer>(settings: Settings, name: string, values = {}) {
  let rows: Answer[] = [];
  await withService(
    settings,
    async ({ ask }) => void (rows = await ask<Answer[]>('POST', `/rest/v1/rpc/${name}`, values)),
    // A question must not change its own answer.
    { migrateOnStart: false },
  );
  return rows;
}

export function onThisMachine(environment: NodeJS.ProcessEnv) {
  const settings = readSettings(environment);
  const { EFIE_DATA_DIR: dataFolder } = settings;
  if (!existsSync(dataFolder)) {
    throw new ReleaseError(
      `There is no site in ${dataFolder}. Start it, set EFIE_DATA_DIR, or give --site.`,
    );
  }
  refuseNewerFolder(dataFolder);
  const user = environment.USER || environment.USERNAME || 'An operator';
  return localReleases({
    store: openStore(settings),
    actor: { kind: 'operator', name: `${user} (command line)` },
    appliedMigrations: () => askDatabase(settings, 'applied_migrations'),
    readHealth: (app_name) => askDatabase(settings, 'release_health', { app_name }),
    tryRendering: (...mix) => renderingFaults(settings, ...mix),
  });
}

/** The token comes only from the environment, since anyone on a machine can read a command's arguments. */
export function openReleases(site: string | undefined, environment: NodeJS.ProcessEnv): Releases {
  const url = site ?? (environment.EFIE_RELEASE_SITE || undefined);
  const token = environment.EFIE_RELEASE_TOKEN;
  if (url !== undefined && token) return siteReleases({ url, token });

  // Half a setting must not quietly turn a team's release into one on this machine.
  if (url !== undefined)
    throw new ReleaseError("To work on a site, set EFIE_RELEASE_TOKEN to your team's token.");
  if (token)
    throw new ReleaseError(
      'EFIE_RELEASE_TOKEN is set, so name its site with --site or EFIE_RELEASE_SITE.',
    );
  return onThisMachine(environment);
}
