import { defineConfig } from '@playwright/test';
import { commonConfig } from './support/common-config';
import { desktop, phone } from './support/screens';

export default defineConfig({
  ...commonConfig,
  globalSetup: './support/global-setup.ts',
  projects: [
    { name: 'phone', testDir: 'journeys', use: phone },
    { name: 'keyboard', testDir: 'journeys', use: desktop },
    { name: 'checks', testDir: 'checks', use: desktop },
  ],
});
