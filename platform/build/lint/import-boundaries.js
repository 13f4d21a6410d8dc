import { readFileSync } from 'node:fs';
import { allowedImports } from './allowed-imports.js';
import { featureDirection } from './feature-direction.js';

const routerSubset = readFileSync(new URL('../../contract/src/router.ts', import.meta.url), 'utf8');
const sharedRouterNames = /export {([^}]*)}/.exec(routerSubset)?.[1]?.match(/\w+/g) ?? [];

const forRemotes = {
  paths: [
    {
      name: 'react-router-dom',
      allowImportNames: sharedRouterNames,
      allowTypeImports: true,
      message: 'The shell shares only what platform/contract/src/router.ts lists.',
    },
    { name: 'react-router', message: 'Import react-router-dom, which the shell shares.' },
    {
      name: '@supabase/supabase-js',
      allowTypeImports: true,
      message: 'The host has the only Supabase client.',
    },
  ],
};

/**
 * @param {string} files
 * @param {string[]} packages The workspace packages that these files may import.
 * @returns {import('eslint').Linter.Config}
 */
const boundary = (files, packages) => ({
  files: [files],
  rules: { 'efie/allowed-imports': ['error', ...packages] },
});

const forApps = ['@efie/contract', '@efie/shared-ui', '@efie/supabase/types'];

/** @type {import('eslint').Linter.Config[]} */
export const importBoundaries = [
  {
    plugins: {
      efie: { rules: { 'allowed-imports': allowedImports, 'feature-direction': featureDirection } },
    },
  },
  boundary('{shell,mfe-*}/src/**/*.{ts,tsx}', forApps),
  {
    files: ['{shell,mfe-*}/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}'],
    rules: { 'efie/feature-direction': 'error' },
  },
  boundary('shared-ui/src/**/*.{ts,tsx}', []),
  boundary('platform/contract/src/**/*.{ts,tsx}', [
    '@efie/shared-ui/hydrated',
    '@efie/supabase/types',
  ]),
  boundary('platform/release/src/**/*.ts', ['@efie/contract/core']),
  boundary('platform/{build,server}/src/**/*.ts', ['@efie/contract/core', '@efie/release']),
  {
    files: ['{mfe-*,shared-ui}/src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.{ts,tsx}'],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', forRemotes] },
  },
];
