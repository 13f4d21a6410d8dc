import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { fileURLToPath } from 'node:url';
import type { App } from '../app';
import type { BuildPlan } from '../build-plan';
import { providedVersions, requiredRanges, sharedModules } from '../shared-libraries';

const routerSubset = fileURLToPath(import.meta.resolve('@efie/contract/router'));

/** Webpack provides a package only if the build asks for it, so the shell's entry names each. */
export const providedModules = Object.keys(sharedModules).filter(
  (module) => module !== 'react-router-dom',
);

/** Eager, so that the shell starts from one script. */
function shellShares(app: App) {
  const versions = providedVersions(app);
  return Object.entries(sharedModules).map(([module, name]) => {
    const share = {
      shareKey: module,
      version: versions[name],
      singleton: true,
      eager: true,
      requiredVersion: false,
    } as const;
    return module === 'react-router-dom'
      ? { 'router-subset': { ...share, import: routerSubset } }
      : { [module]: share };
  });
}

/** With no copy of its own, a remote fails clearly on a shell that is out of its range. */
function remoteShares(app: App) {
  const ranges = requiredRanges(app);
  return Object.entries(sharedModules).map(([module, name]) => ({
    [module]: {
      import: false,
      singleton: true,
      strictVersion: true,
      requiredVersion: ranges[name],
    } as const,
  }));
}

export function federationPlugin({ app, container, chunks }: BuildPlan, fileSuffix: string) {
  const common = {
    name: container,
    dts: false,
    dev: false,
    manifest: false,
    shareStrategy: 'loaded-first',
  } as const;
  const optimization = { target: 'web', disableSnapshot: true } as const;

  if (app.isShell) {
    return new ModuleFederationPlugin({
      ...common,
      shared: shellShares(app),
      experiments: { provideExternalRuntime: true, optimization },
    });
  }
  return new ModuleFederationPlugin({
    ...common,
    filename: `remoteEntry${fileSuffix}.js`,
    exposes: Object.fromEntries(
      [...chunks].map(([module, name]) => [module, { import: `./src/${module}`, name }]),
    ),
    shared: remoteShares(app),
    experiments: { externalRuntime: true, optimization },
  });
}
