import { defineConfig } from '@playwright/test';
import { commonConfig } from '../support/common-config';
import { desktop } from '../support/screens';

export default defineConfig({
  ...commonConfig,
  globalSetup: './support/global-setup.ts',
  timeout: 600_000,
  use: { ...commonConfig.use, ...desktop },
});
