import { defineConfig } from '@playwright/test';
import { commonConfig, desktop, phone } from './support/common-config';

export default defineConfig({
  ...commonConfig,
  globalSetup: './support/global-setup.ts',
  projects: [
    { name: 'phone', testDir: 'journeys', use: phone },
    { name: 'desktop', testDir: 'journeys', use: desktop },
    { name: 'checks', testDir: 'checks', use: desktop },
  ],
});
