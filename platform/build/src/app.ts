import { shellApp, type Declaration } from '@efie/contract/core';
import { descriptorFile } from '@efie/release';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const workspaceRoot = fileURLToPath(new URL('../../..', import.meta.url));

/** An installed package has the apps' builds, and neither their sources nor the tools to build them. */
export const isPackaged = !existsSync(join(workspaceRoot, shellApp, 'src'));

interface Manifest {
  name: string;
  version: string;
  dependencies?: Record<string, string>;
}

export interface App {
  /** The package's name without its scope: `mortgage`. */
  name: string;
  version: string;
  dependencies: Record<string, string>;
  folder: string;
  output: string;
  isShell: boolean;
}

const declarationPath = (folder: string) => join(folder, 'src', 'descriptor.ts');

const builtPath = (folder: string) => join(folder, 'dist', descriptorFile);

export function readManifest(path: string): Manifest {
  return JSON.parse(readFileSync(path, 'utf8')) as Manifest;
}

export function readApp(folder: string): App {
  const { name, version, dependencies = {} } = readManifest(join(folder, 'package.json'));
  const shortName = name.replace(/^@.*\//, '');
  return {
    name: shortName,
    version,
    dependencies,
    folder,
    output: join(folder, 'dist'),
    isShell: shortName === shellApp,
  };
}

/** An app is any top-level folder with a descriptor, so a new one is listed nowhere. */
export function findApps(root = workspaceRoot): App[] {
  return readdirSync(root)
    .map((name) => join(root, name))
    .filter((folder) => existsSync(isPackaged ? builtPath(folder) : declarationPath(folder)))
    .map(readApp);
}

export async function readDeclaration(app: App): Promise<Declaration> {
  const url = pathToFileURL(declarationPath(app.folder)).href;
  return ((await import(url)) as { descriptor: Declaration }).descriptor;
}
