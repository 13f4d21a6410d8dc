import { defineConfig } from '@playwright/test';
import { commonConfig } from '../support/common-config';
import { desktop } from '../support/screens';

/** These build, install or start servers of their own. With them `.ci/run` passes 50 minutes on slow cores. */
const operations = [
  'admin-commands',
  'admin-settings',
  'backup',
  'broken-remotes',
  'bucket',
  'db-migrate',
  'durability',
  'external-supabase',
  'fifth-remote',
  'gate',
  'google-sign-in',
  'hot-reload',
  'independent-builds',
  'install',
  'live-chat',
  'many-servers',
  'move',
  'paystack',
  'postgres-servers',
  'public-site',
  'release-console',
  'release-stress',
  'running-a-site',
  'start',
  'waiting-mail',
  'weak-signal',
  'what-visitors-get',
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  ...commonConfig,
  globalSetup: './support/global-setup.ts',
  use: { ...commonConfig.use, ...desktop },
  // The checks add and hide listings on the shared site, so they come after the crawl of it.
  projects: [
    { name: 'operations', timeout: 600_000, testMatch: operations },
    { name: 'slow', timeout: 600_000, testIgnore: operations },
    { name: 'checks', testDir: '../checks' },
  ],
});
