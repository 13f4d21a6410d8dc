import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest, workspaceRoot, type App } from './app';

/** What only the shell provides: each module that remotes import, and the package it is part of. */
export const sharedModules = {
  react: 'react',
  'react/jsx-runtime': 'react',
  'react-dom': 'react-dom',
  'react-router-dom': 'react-router-dom',
  '@reduxjs/toolkit': '@reduxjs/toolkit',
  '@reduxjs/toolkit/query/react': '@reduxjs/toolkit',
  'react-redux': 'react-redux',
  '@efie/contract': '@efie/contract',
};

const sharedPackages = [...new Set(Object.values(sharedModules))];

function installedVersion(app: App, name: string): string {
  const manifestIn = (folder: string) => join(folder, 'node_modules', name, 'package.json');
  const own = manifestIn(app.folder);
  return readManifest(existsSync(own) ? own : manifestIn(workspaceRoot)).version;
}

/** The versions that a shell carries. */
export function providedVersions(app: App): Record<string, string> {
  if (!app.isShell) return {};
  return Object.fromEntries(sharedPackages.map((name) => [name, installedVersion(app, name)]));
}

/** The ranges that a remote accepts, which are those of its package.json. */
export function requiredRanges(app: App): Record<string, string> {
  if (app.isShell) return {};
  return Object.fromEntries(
    Object.entries(app.dependencies).filter(([name]) => sharedPackages.includes(name)),
  );
}
