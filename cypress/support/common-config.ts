import type { PlaywrightTestConfig } from '@playwright/test';
import { fileURLToPath } from 'node:url';

// A run empties its output folder, so runs against different sites each have their own.
const runName = process.env.EFIE_TEST_URL?.replace(/\W+/g, '-') ?? 'own-site';

/** The time limits only end a test that is stuck. No test asserts how long something takes. */
export const commonConfig = {
  testMatch: '*.spec.ts',
  outputDir: fileURLToPath(new URL(`../test-results/${runName}`, import.meta.url)),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    navigationTimeout: 60_000,
    screenshot: 'only-on-failure',
    // `page.route` does not see what a service worker answers.
    serviceWorkers: 'block',
  },
} satisfies PlaywrightTestConfig;
