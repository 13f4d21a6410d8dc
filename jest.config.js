const typescript = {
  extensionsToTreatAsEsm: ['.ts', '.tsx', '.md'],
  transform: { '\\.(tsx?|md)$': '<rootDir>/platform/build/jest/transform.js' },
  moduleNameMapper: {
    '\\.css$': 'identity-obj-proxy',
    '\\.(svg|png|webp)$': '<rootDir>/platform/build/jest/picture.js',
  },
  setupFilesAfterEnv: ['<rootDir>/platform/build/jest/fail-on-console.js'],
  modulePathIgnorePatterns: ['/dist/', '<rootDir>/.nx/', '<rootDir>/.data/'],
};

export default {
  testTimeout: 180_000,
  // The database tests share one backend and its settings, so their files must take turns.
  maxWorkers: 1,
  // Node never frees the ES modules that a test file has loaded.
  workerIdleMemoryLimit: '1GB',
  projects: [
    {
      ...typescript,
      displayName: 'apps',
      testEnvironment: 'jsdom',
      testMatch: ['<rootDir>/{shell,mfe-*,shared-ui,platform/contract}/src/**/*.test.{ts,tsx}'],
      setupFilesAfterEnv: [
        ...typescript.setupFilesAfterEnv,
        '<rootDir>/platform/build/jest/dom-setup.js',
      ],
    },
    {
      ...typescript,
      displayName: 'platform',
      testMatch: ['<rootDir>/platform/{build,release,server,cli}/src/**/*.test.ts'],
    },
    {
      ...typescript,
      displayName: 'database',
      testMatch: ['<rootDir>/supabase/**/*.test.ts'],
      globalSetup: '<rootDir>/supabase/testing/global-setup.js',
      globalTeardown: '<rootDir>/supabase/testing/global-teardown.js',
    },
  ],
};
