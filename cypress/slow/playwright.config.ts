import { defineConfig } from '@playwright/test';
import { commonConfig } from '../support/common-config';
import { desktop } from '../support/screens';

export default defineConfig({
  ...commonConfig,
  globalSetup: './support/global-setup.ts',
  use: { ...commonConfig.use, ...desktop },
  // The checks add and hide listings on the shared site, so they come after the crawl of it.
  projects: [
    { name: 'slow', timeout: 600_000 },
    { name: 'checks', testDir: '../checks' },
  ],
});
