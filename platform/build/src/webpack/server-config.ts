import { isPrivateSlot, isPublicRoute, mayEnter, serverFile } from '@efie/contract/core';
import type { Configuration } from 'webpack';
import type { BuildPlan } from '../build-plan';
import { sharedModules } from '../shared-libraries';
import { webpackConfig } from './config';
import { lightIconsPlugin } from './light-icons-plugin';
import { rules } from './rules';

/** Gives each module that a visitor can be shown, and runs it only when asked. */
function remoteEntry({ declaration, widgets }: BuildPlan) {
  const shown = [
    ...declaration.routes.filter(isPublicRoute),
    ...widgets.filter(
      ({ slot, access }) =>
        !isPrivateSlot(slot) && mayEnter({ status: 'loading', user: null }, access),
    ),
  ];
  const loaders = shown.map(({ module }) => `'${module}': () => require('./src/${module}')`);
  return `data:application/node,module.exports = { ${[...new Set(loaders)].join()} };`;
}

/** The server bundle: the same sources, with the same names for classes and pictures, in one file. */
export function serverConfig(plan: BuildPlan, mode: 'production' | 'development'): Configuration {
  const { app } = plan;
  const browser = webpackConfig(plan, mode);
  return {
    mode,
    context: app.folder,
    target: 'es2022',
    devtool: false,
    performance: false,
    entry: app.isShell ? './src/server.tsx' : remoteEntry(plan),
    output: {
      path: app.output,
      filename: serverFile,
      chunkFormat: false,
      library: { type: 'commonjs2' },
      assetModuleFilename: browser.output?.assetModuleFilename,
    },
    resolve: {
      ...browser.resolve,
      conditionNames: ['workerd', 'worker', '...'],
    },
    externals: app.isShell ? [] : Object.keys(sharedModules),
    module: {
      rules: rules(plan, mode, 'server'),
      // What is fetched later is the browser's to draw.
      parser: { javascript: { dynamicImportMode: 'weak' } },
    },
    optimization: { minimize: false, moduleIds: 'natural' },
    plugins: [lightIconsPlugin],
  };
}
