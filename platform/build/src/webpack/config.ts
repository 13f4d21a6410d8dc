import { releaseUrl } from '@efie/contract/core';
import CssMinimizerPlugin from 'css-minimizer-webpack-plugin';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import webpack, { type Configuration } from 'webpack';
import type { BuildPlan } from '../build-plan';
import { checkTagsPlugin } from './check-tags-plugin';
import { compileAheadPlugin } from './compile-ahead-plugin';
import { federationPlugin } from './federation';
import { installablePlugin } from './installable-plugin';
import { lightIconsPlugin } from './light-icons-plugin';
import { noticesPlugin } from './notices-plugin';

import { rules } from './rules';

/** Each runs in a task of its own. As one script, the shell would hold a slow phone for half a second. */
const shellEntries = {
  react: 'react-dom/client',
  libraries: { import: ['@reduxjs/toolkit/query/react', 'react-redux'], dependOn: 'react' },
  main: { import: ['./src/favicon.svg', './src/main.tsx'], dependOn: 'libraries' },
};

/** For tracing crashes. No script names its map, and the site does not serve it. */
const sourceMaps = new webpack.SourceMapDevToolPlugin({
  test: /\.js$/,
  filename: '[file].map',
  append: false,
  moduleFilenameTemplate: '[resource-path]',
  fallbackModuleFilenameTemplate: '[resource-path]',
});

/** The one preset. No app has a webpack configuration of its own. */
export function webpackConfig(plan: BuildPlan, mode: 'production' | 'development'): Configuration {
  const { app, release, container } = plan;
  const development = mode === 'development';
  const suffix = development ? '' : '.[contenthash:8]';

  return {
    name: app.name,
    mode,
    context: app.folder,
    // The default for development uses `eval`, which the content policy forbids.
    devtool: development && 'cheap-module-source-map',
    performance: false,
    entry: app.isShell ? shellEntries : {},
    output: {
      path: app.output,
      clean: !development,
      publicPath: development ? releaseUrl({ app: app.name, release }) : 'auto',
      uniqueName: container,
      filename: `[name]${suffix}.js`,
      chunkFilename: `[name]${suffix}.js`,
      assetModuleFilename: `[name]${suffix}[ext]`,
      chunkLoadTimeout: 30_000,
      // A module that threw must throw again on a retry, not hand back half its exports.
      strictModuleErrorHandling: true,
    },
    resolve: { extensions: ['.tsx', '.ts', '.js'] },
    module: { rules: rules(plan, mode, 'browser') },
    optimization: {
      // Hashed ids would vary with where the checkout is.
      ...(!development && { moduleIds: 'natural', chunkIds: 'natural' }),
      // A function that is moved to where it is used loses its lines in the source map.
      minimizeOptions: { javascript: { compress: { passes: 2, inline: false } } },
      minimizer: ['...', new CssMinimizerPlugin({ parallel: false })],
      splitChunks: {
        cacheGroups: {
          supabase: {
            name: 'supabase-js',
            test: /[\\/]@supabase[\\/]/,
            chunks: 'async',
            enforce: true,
          },
          // One stylesheet an app, so that the cascade does not depend on the order of visits.
          styles: {
            name: 'styles',
            type: 'css/mini-extract',
            test: (module: { identifier: () => string }) =>
              module.identifier().includes('.module.css'),
            chunks: 'async',
            enforce: true,
          },
        },
      },
    },
    plugins: [
      !app.isShell && federationPlugin(plan, suffix),
      lightIconsPlugin,
      new MiniCssExtractPlugin({ filename: `[name]${suffix}.css`, ignoreOrder: true }),
      !development && checkTagsPlugin,
      !development && compileAheadPlugin,
      !development && noticesPlugin,
      !development && sourceMaps,
      !development && app.isShell && installablePlugin,
    ],
  };
}
