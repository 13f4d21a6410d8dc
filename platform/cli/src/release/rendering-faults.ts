import type { Descriptor } from '@efie/contract/core';
import type { Fault, Mix } from '@efie/release';
import { tryRendering, type AskAsVisitor } from '@efie/server';
import { withService } from '../admin/with-service';
import { openStore } from '../open-store';
import type { Settings } from '../settings';
import { siteConfig } from '../site-config';

/** Renders a candidate with the site's own data, or with none while the database cannot be asked. */
export async function renderingFaults(settings: Settings, candidate: Descriptor, live: Mix) {
  const own = siteConfig(settings, settings.PORT);
  const config = { ...own, supabaseUrl: own.siteUrl, supabaseKey: '', inboxPath: null };
  const render = (ask: AskAsVisitor) =>
    tryRendering({ store: openStore(settings), config, ask })(candidate, live);

  let faults: Fault[] = [];
  await withService(
    settings,
    async ({ askAsVisitor }) => void (faults = await render(askAsVisitor)),
    {
      migrateOnStart: false,
    },
  ).catch(async () => (faults = await render(() => Promise.resolve())));
  return faults;
}
