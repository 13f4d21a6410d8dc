import { releaseUrl } from '@efie/contract/core';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import { join } from 'node:path';
import reactRefreshTypeScript from 'react-refresh-typescript';
import type { RuleSetRule } from 'webpack';
import { workspaceRoot } from '../app';
import type { BuildPlan } from '../build-plan';

export function rules(
  { app, release }: BuildPlan,
  mode: 'production' | 'development',
  side: 'browser' | 'server',
): RuleSetRule[] {
  const isHot = mode === 'development' && side === 'browser';
  const namesOnly = side === 'server';
  // The same in a stylesheet, in one that the server has put into the page, and in the markup.
  const publicPath = releaseUrl({ app: app.name, release });
  const typescript = {
    test: /\.tsx?$/,
    loader: 'ts-loader',
    options: {
      // Types are checked once, for the whole workspace, by `npm run typecheck`.
      transpileOnly: true,
      compilerOptions: { sourceMap: side === 'browser' },
      configFile: join(workspaceRoot, 'tsconfig.base.json'),
      getCustomTransformers: () => ({ before: isHot ? [reactRefreshTypeScript()] : [] }),
    },
  };
  const modules = {
    auto: true,
    namedExport: false,
    exportLocalsConvention: 'as-is',
    // Each app bundles its own shared-ui, and the prefix keeps one's styles off another's markup.
    localIdentName: `${app.name}-[local]-[hash:base64:4]`,
    // After a fallback a tab holds the styles of two releases of one app.
    localIdentHashSalt: release,
    exportOnlyLocals: namesOnly,
  };
  return [
    typescript,
    {
      test: /\.css$/,
      use: [
        !namesOnly && MiniCssExtractPlugin.loader,
        { loader: 'css-loader', options: { modules } },
      ],
    },
    {
      test: /\.(svg|png|webp|woff2)$/,
      exclude: /cedi\.woff2$/,
      type: 'asset/resource',
      generator: { publicPath, emit: !namesOnly },
    },
    // A font that arrives has the whole page laid out again, and this one is a single sign.
    { test: /cedi\.woff2$/, type: 'asset/inline' },
    { test: /\.md$/, type: 'asset/source' },
  ];
}
