import { findApps } from '@efie/build';
import { readSettings } from '../settings';
import { openDataFolder } from '../start/claim-data-folder';
import { claimPort } from '../start/claim-port';
import { withCleanup } from '../start/cleanup';
import { runSite } from '../start/run-site';

export function start({ sample }: { sample?: boolean }) {
  return withCleanup(async (cleanup) => {
    const settings = readSettings(process.env);
    const listener = await claimPort(settings.HOST, settings.PORT);
    cleanup.add(await openDataFolder(settings));

    console.log(await runSite({ settings, apps: findApps(), sample, listener, cleanup }));
  });
}
